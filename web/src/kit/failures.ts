import { ConnectError } from "@connectrpc/connect";
import { isTransient, reasonOf } from "@/connection";
import { type Lang, type Localized, language } from "./language";

const AWAY: Localized = {
  en: "The server cannot be reached. Try again in a moment.",
  ru: "Сервер недоступен. Попробуйте чуть позже.",
};

const explanations = new Map<string, Localized>();

/** Gives the server's reason codes their words, on every page from then on. */
export function explainReasons(reasons: Record<string, Localized>): void {
  for (const [reason, words] of Object.entries(reasons)) explanations.set(reason, words);
}

/** A failure in the user's language if its reason is known, and else in the server's words. */
export function describeFailure(error: unknown, lang: Lang = language.get()): string {
  const known = explanations.get(reasonOf(error) ?? "");
  if (known) return known[lang];
  if (isTransient(error)) return AWAY[lang];
  if (!(error instanceof Error)) return String(error);
  const message = error instanceof ConnectError ? error.rawMessage : error.message;
  return message.charAt(0).toUpperCase() + message.slice(1);
}

explainReasons({
  ACCOUNT_NOT_FOUND: { en: "There is no such player.", ru: "Такого игрока нет." },
  ALREADY_IN_MATCH: { en: "You are in a match already.", ru: "Вы уже играете матч." },
  ALREADY_QUEUED: { en: "You are waiting in another queue.", ru: "Вы уже ждёте в другой очереди." },
  MATCH_NOT_FOUND: { en: "There is no such match.", ru: "Такого матча нет." },
  QUEUE_NOT_FOUND: { en: "This server has no such queue.", ru: "На сервере нет такой очереди." },
  RATE_LIMITED: {
    en: "That was too fast. Wait a moment.",
    ru: "Слишком часто. Подождите немного.",
  },
  ROLE_REQUIRED: { en: "Your role does not allow this.", ru: "Ваша роль этого не позволяет." },
  TOKEN_MISSING: { en: "Sign in first.", ru: "Сначала войдите." },
});
