import { countEn, countRu, defineMessages, explainReasons } from "@/kit";

explainReasons({
  NOT_RANKED: {
    en: "You played no ranked match in this season.",
    ru: "В этом сезоне вы не играли рейтинговых матчей.",
  },
});

export const useText = defineMessages({
  en: {
    title: "Ladder",
    lead: "A ranked win earns a star. Each month is a season, and pays by the tier that you end it in.",
    tiers: {
      bronze: "Bronze",
      silver: "Silver",
      gold: "Gold",
      platinum: "Platinum",
      diamond: "Diamond",
      master: "Master",
    } as Record<string, string>,
    stars: (count: number) => countEn(count, "star"),
    yourRank: "Your rank",
    record: (wins: number, matches: number) =>
      `${countEn(wins, "win")} in ${countEn(matches, "match", "matches")}`,
    ends: (when: string) => `The season ends ${when}`,
    play: "Play ranked",
    leaderboard: "Leaderboard",
    season: "Season",
    top: "Top",
    aroundMe: "Around me",
    player: "Player",
    rank: "Rank",
    wins: "Wins",
    nobody: "Nobody has played a ranked match in this season",
  },
  ru: {
    title: "Рейтинг",
    lead: "Победа в рейтинговом матче даёт звезду. Сезон длится месяц, а награда зависит от лиги в его конце.",
    tiers: {
      bronze: "Бронза",
      silver: "Серебро",
      gold: "Золото",
      platinum: "Платина",
      diamond: "Алмаз",
      master: "Мастер",
    },
    stars: (count) => countRu(count, "звезда", "звезды", "звёзд"),
    yourRank: "Ваш ранг",
    record: (wins, matches) =>
      `${countRu(wins, "победа", "победы", "побед")} в ${countRu(matches, "матче", "матчах", "матчах")}`,
    ends: (when) => `Сезон закончится ${when}`,
    play: "Играть в рейтинг",
    leaderboard: "Таблица лидеров",
    season: "Сезон",
    top: "Лучшие",
    aroundMe: "Рядом со мной",
    player: "Игрок",
    rank: "Ранг",
    wins: "Победы",
    nobody: "В этом сезоне ещё никто не играл рейтинговых матчей",
  },
});
