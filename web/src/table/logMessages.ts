import { countEn, countRu, defineMessages } from "@/kit";

type Telling = (who: string, card: string) => string;

const tellings = <Kind extends string>(lines: Record<Kind, Telling>): Record<Kind, Telling> =>
  lines;

/** In Russian a card's name follows a colon, where it needs no case ending. */
export const useLogText = defineMessages({
  en: {
    turn: (who: string, turn: number) => `Turn ${turn}: ${who}`,
    mulligan: (who: string, count: number) =>
      count > 0 ? `${who} redraws ${countEn(count, "card")}` : `${who} keeps their hand`,
    attacks: (card: string, target: string, booster: string) =>
      `${card} attacks ${target}${booster && `, boosted by ${booster}`}`,
    hits: (power: number, against: number) => `Hit: ${power} against ${against}`,
    misses: (power: number, against: number) => `No hit: ${power} against ${against}`,
    ...tellings({
      opens: (who, card) => `${who} stands up ${card}`,
      draws: (who, card) => `${who} draws ${card}`,
      rides: (who, card) => `${who} rides ${card}`,
      calls: (who, card) => `${who} calls ${card}`,
      moves: (who, card) => `${who} moves ${card}`,
      guards: (who, card) => `${who} guards with ${card}`,
      intercepts: (who, card) => `${who} intercepts with ${card}`,
      driveChecks: (_, card) => `Drive check: ${card}`,
      damageChecks: (_, card) => `Damage check: ${card}`,
      takesDamage: (who) => `${who} takes 1 damage`,
      turnsDamage: (who) => `${who} turns a damage card over`,
      heals: (who) => `${who} heals 1 damage`,
      loses: (_, card) => `${card} is retired`,
      discards: (who, card) => `${who} drops ${card}`,
      toSoul: (who, card) => `${who} puts ${card} into the soul`,
      toHand: (who, card) => `${who} takes ${card} into the hand`,
      toDeck: (who, card) => `${who} returns ${card} to the deck`,
      reveals: (who, card) => `${who} reveals ${card}`,
      ability: (who, card) => `${who} uses the ability of ${card}`,
      wasted: (_, card) => `The ability of ${card} has no effect`,
      stands: (_, card) => `${card} stands`,
      shuffles: (who) => `${who} shuffles`,
      keepsTop: (who) => `${who} leaves the top card on the deck`,
      buriesTop: (who) => `${who} puts the top card under the deck`,
      timesOut: () => "Time ran out, and the default move was made",
      leaves: (who) => `${who} has lost the connection`,
      returns: (who) => `${who} is at the table`,
      outage: () => "The server was away. That time has been given back",
      gap: () => "Reconnected. The log may lack some moves",
    }),
  },
  ru: {
    turn: (who, turn) => `Ход ${turn}: ${who}`,
    mulligan: (who, count) =>
      count > 0
        ? `${who} меняет ${countRu(count, "карту", "карты", "карт")}`
        : `${who} оставляет руку`,
    attacks: (card, target, booster) =>
      `${card} атакует. Цель: ${target}${booster && `. Поддержка: ${booster}`}`,
    hits: (power, against) => `Попадание: ${power} против ${against}`,
    misses: (power, against) => `Атака отбита: ${power} против ${against}`,
    opens: (who, card) => `${who} открывает Авангард: ${card}`,
    draws: (who, card) => `${who} берёт: ${card}`,
    rides: (who, card) => `${who} делает Райд: ${card}`,
    calls: (who, card) => `${who} призывает: ${card}`,
    moves: (who, card) => `${who} перемещает: ${card}`,
    guards: (who, card) => `${who} защищается: ${card}`,
    intercepts: (who, card) => `${who} перехватывает: ${card}`,
    driveChecks: (_, card) => `Драйв-проверка: ${card}`,
    damageChecks: (_, card) => `Проверка урона: ${card}`,
    takesDamage: (who) => `${who} получает 1 урон`,
    turnsDamage: (who) => `${who} переворачивает карту урона`,
    heals: (who) => `${who} лечит 1 урон`,
    loses: (_, card) => `${card} уходит в сброс`,
    discards: (who, card) => `${who} сбрасывает: ${card}`,
    toSoul: (who, card) => `${who} кладёт в Душу: ${card}`,
    toHand: (who, card) => `${who} берёт в руку: ${card}`,
    toDeck: (who, card) => `${who} возвращает в колоду: ${card}`,
    reveals: (who, card) => `${who} показывает: ${card}`,
    ability: (who, card) => `${who} применяет способность: ${card}`,
    wasted: (_, card) => `${card}: способность не подействовала`,
    stands: (_, card) => `${card} поднимается`,
    shuffles: (who) => `${who} тасует колоду`,
    keepsTop: (who) => `${who} оставляет верхнюю карту на колоде`,
    buriesTop: (who) => `${who} кладёт верхнюю карту под колоду`,
    timesOut: () => "Время вышло, сделан ход по умолчанию",
    leaves: (who) => `${who} теряет связь`,
    returns: (who) => `${who} за столом`,
    outage: () => "Сервер был недоступен. Это время возвращено",
    gap: () => "Связь восстановлена. В журнале могут быть пропуски",
  },
});
