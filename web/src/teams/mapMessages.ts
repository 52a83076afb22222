import { TerritoryKind as Kind } from "@/gen/croupier/v1/territory_pb";
import { countEn, countRu, defineMessages } from "@/kit";

const kinds = (capital: string, key: string, outpost: string): Partial<Record<Kind, string>> => ({
  [Kind.CAPITAL]: capital,
  [Kind.KEY]: key,
  [Kind.OUTPOST]: outpost,
});
const listed = (percents: number[]): string => percents.map((it) => `${it}%`).join(", ");

export const useMapText = defineMessages({
  en: {
    title: "Territories",
    lead: "Your wins earn control of your team's target. The strongest team takes it for a week.",
    endsAt: (time: string) => `The week ends on ${time}.`,
    limit: (percents: number[]) =>
      `A team can win ${countEn(percents.length, "territory", "territories")}, which pay ${listed(percents)} of their reward.`,
    joinToFight: "Join a team to take part.",
    noTarget: "Your team has no target, so its wins earn no control.",
    kinds: kinds("Capital", "Key point", "Outpost"),
    heldBy: (tag: string) => `held by [${tag}]`,
    free: "free",
    target: "Target",
    aim: "Make it our target",
    owner: "Owner",
    nobody: "Nobody",
    controlMin: "Control needed",
    forMembers: "For each who fought",
    forTeam: "For the team",
    goldAndDust: (gold: number, dust: number) => `${gold} gold, ${dust} dust`,
    xpAndRating: (xp: string, rating: number) => `${xp} XP, ${rating} rating`,
    thisWeek: "This week",
    control: "Control",
    winning: "Winning",
    noClaims: "No team has earned control here this week.",
  },
  ru: {
    title: "Территории",
    lead: "Ваши победы дают контроль над целью команды. Сильнейшая команда получает её на неделю.",
    endsAt: (time) => `Конец недели: ${time}.`,
    limit: (percents) =>
      `Команда может занять ${countRu(percents.length, "территорию", "территории", "территорий")}; они приносят ${listed(percents)} награды.`,
    joinToFight: "Вступите в команду, чтобы участвовать.",
    noTarget: "У вашей команды нет цели, и победы не дают контроля.",
    kinds: kinds("Столица", "Ключевая точка", "Аванпост"),
    heldBy: (tag) => `у [${tag}]`,
    free: "без владельца",
    target: "Цель",
    aim: "Сделать целью",
    owner: "Владелец",
    nobody: "Нет",
    controlMin: "Нужно контроля",
    forMembers: "Каждому, кто сражался",
    forTeam: "Команде",
    goldAndDust: (gold, dust) => `${gold} золота, ${dust} пыли`,
    xpAndRating: (xp, rating) => `${xp} XP, ${rating} рейтинга`,
    thisWeek: "На этой неделе",
    control: "Контроль",
    winning: "Побеждает",
    noClaims: "На этой неделе здесь ещё никто не получил контроля.",
  },
});
