import { defineMessages, explainReasons } from "@/kit";

export const useText = defineMessages({
  en: {
    history: "Match history",
    historyLead: "A shared replay is open to anyone who has its link.",
    noMatches: "You have finished no match yet",
    play: "Play one",
    share: "Shared",
    download: "Download the replay",
    replay: "Replay",
    sight: "Cards shown",
    everything: "All cards",
    asSeenBy: (who: string) => `Seen by ${who}`,
    position: "Step",
    step: (step: number, count: number) => `${step} / ${count}`,
    previousTurn: "Previous turn",
    back: "Step back",
    run: "Play",
    pause: "Pause",
    forward: "Step forward",
    nextTurn: "Next turn",
    logOnly: "The server no longer has this match's rules, so only its log can be shown.",
  },
  ru: {
    history: "История матчей",
    historyLead: "Открытый повтор может посмотреть любой, у кого есть ссылка.",
    noMatches: "Вы ещё не сыграли ни одного матча",
    play: "Сыграть",
    share: "Открыт всем",
    download: "Скачать повтор",
    replay: "Повтор",
    sight: "Какие карты видны",
    everything: "Все карты",
    asSeenBy: (who) => `Вид игрока ${who}`,
    position: "Шаг",
    step: (step, count) => `${step} / ${count}`,
    previousTurn: "Предыдущий ход",
    back: "Шаг назад",
    run: "Воспроизвести",
    pause: "Пауза",
    forward: "Шаг вперёд",
    nextTurn: "Следующий ход",
    logOnly: "На сервере больше нет правил этого матча, поэтому доступен только журнал.",
  },
});

explainReasons({
  MATCH_NOT_OVER: { en: "This match has not ended yet.", ru: "Этот матч ещё не окончен." },
  NO_REPLAY: { en: "This match has no replay.", ru: "У этого матча нет повтора." },
  REPLAY_EMBARGOED: {
    en: "Until its tournament ends, players see only their own side of this match.",
    ru: "Пока турнир не окончен, игроки видят этот матч только со своей стороны.",
  },
  REPLAY_PRIVATE: {
    en: "Neither player has shared this replay.",
    ru: "Никто из игроков не открыл этот повтор.",
  },
});
