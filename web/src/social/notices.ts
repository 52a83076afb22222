/** What each kind of notification says, and where it leads. */

import type { Notification } from "@/gen/croupier/v1/social_pb";
import type { Localized } from "@/kit";

interface Wording extends Localized {
  to(notification: Notification): string;
}

const toTeam = (): string => "/team";
const toSupport = (): string => "/support";

const KINDS: Record<string, Wording> = {
  friend_accepted: {
    en: "Your friend request was accepted",
    ru: "Заявка в друзья принята",
    to: () => "/friends",
  },
  direct_message: {
    en: "New message",
    ru: "Новое сообщение",
    to: ({ sender }) => `/chat/${sender?.userId}`,
  },
  team_invitation: { en: "You are invited to a team", ru: "Вас зовут в команду", to: toTeam },
  team_application: {
    en: "Someone asks to join your team",
    ru: "Заявка в вашу команду",
    to: toTeam,
  },
  team_accepted: { en: "You have joined a team", ru: "Вас приняли в команду", to: toTeam },
  team_declined: { en: "A team has declined you", ru: "Команда отклонила заявку", to: toTeam },
  team_kicked: {
    en: "You were removed from your team",
    ru: "Вас исключили из команды",
    to: toTeam,
  },
  team_promoted: { en: "You are an officer now", ru: "Вы теперь офицер", to: toTeam },
  team_demoted: { en: "You are no longer an officer", ru: "Вы больше не офицер", to: toTeam },
  team_leader: { en: "You lead your team now", ru: "Вы теперь лидер команды", to: toTeam },
  team_disbanded: { en: "Your team was disbanded", ru: "Ваша команда распущена", to: toTeam },
  team_call_up: {
    en: "You are called up for a 3×3 event",
    ru: "Вас заявили на турнир 3×3",
    to: toTeam,
  },
  territory_reward: {
    en: "Your territories have paid",
    ru: "Награда за территории",
    to: () => "/territories",
  },
  mute: { en: "You are muted", ru: "Вам закрыт чат", to: toSupport },
  unmute: { en: "Your mute is lifted", ru: "Чат снова открыт", to: () => "/chat" },
  ban: { en: "Your account was banned", ru: "Аккаунт заблокирован", to: toSupport },
  unban: { en: "Your ban is lifted", ru: "Блокировка снята", to: toSupport },
  ticket_answered: {
    en: "Support has answered",
    ru: "Поддержка ответила",
    to: ({ subject }) => `/support/tickets/${subject}`,
  },
  grant: {
    en: "Staff have changed your wallet",
    ru: "Администрация изменила ваш счёт",
    to: () => "/wallet",
  },
};

export function wordingOf({ kind }: Notification): Wording {
  return KINDS[kind] ?? { en: "News", ru: "Новость", to: () => "/" };
}
