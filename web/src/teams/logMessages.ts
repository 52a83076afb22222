import { TeamEventKind as Kind } from "@/gen/croupier/v1/team_state_pb";
import { defineMessages } from "@/kit";

type Sentence = (parts: { by: string; whom: string; what: string }) => string;

export const useLogText = defineMessages<Partial<Record<Kind, Sentence>>>({
  en: {
    [Kind.FOUNDED]: ({ by, what }) => `${by} founded ${what}`,
    [Kind.APPLIED]: ({ by }) => `${by} applied`,
    [Kind.INVITED]: ({ by, whom }) => `${by} invited ${whom}`,
    [Kind.WITHDREW]: ({ by }) => `${by} chose not to join`,
    [Kind.REJECTED]: ({ by, whom }) => `${by} turned ${whom} down`,
    [Kind.JOINED]: ({ whom }) => `${whom} joined`,
    [Kind.LEFT]: ({ by }) => `${by} left`,
    [Kind.KICKED]: ({ by, whom }) => `${by} removed ${whom}`,
    [Kind.PROMOTED]: ({ whom }) => `${whom} became an officer`,
    [Kind.DEMOTED]: ({ whom }) => `${whom} is no longer an officer`,
    [Kind.MADE_LEADER]: ({ by, whom }) => `${by} passed the leadership to ${whom}`,
    [Kind.EDITED]: ({ by, what }) => `${by} edited the team: ${what}`,
    [Kind.TARGET_SET]: ({ by, what }) => `${by} chose ${what || "no territory"} as the target`,
    [Kind.LEVEL_REACHED]: ({ what }) => `The team reached level ${what}`,
    [Kind.TERRITORY_WON]: ({ what }) => `The team won ${what}`,
  },
  ru: {
    [Kind.FOUNDED]: ({ by, what }) => `${by} основывает команду ${what}`,
    [Kind.APPLIED]: ({ by }) => `${by} подаёт заявку`,
    [Kind.INVITED]: ({ by, whom }) => `${by} приглашает игрока ${whom}`,
    [Kind.WITHDREW]: ({ by }) => `${by} решает не вступать`,
    [Kind.REJECTED]: ({ by, whom }) => `${by} отказывает игроку ${whom}`,
    [Kind.JOINED]: ({ whom }) => `${whom} вступает в команду`,
    [Kind.LEFT]: ({ by }) => `${by} покидает команду`,
    [Kind.KICKED]: ({ by, whom }) => `${by} исключает игрока ${whom}`,
    [Kind.PROMOTED]: ({ whom }) => `${whom} теперь офицер`,
    [Kind.DEMOTED]: ({ whom }) => `${whom} больше не офицер`,
    [Kind.MADE_LEADER]: ({ by, whom }) => `${by} передаёт лидерство игроку ${whom}`,
    [Kind.EDITED]: ({ by, what }) => `${by} меняет описание команды: ${what}`,
    [Kind.TARGET_SET]: ({ by, what }) => `${by} выбирает цель: ${what || "нет"}`,
    [Kind.LEVEL_REACHED]: ({ what }) => `Команда достигает уровня ${what}`,
    [Kind.TERRITORY_WON]: ({ what }) => `Команда получает территорию: ${what}`,
  },
});
