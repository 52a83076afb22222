import { preference } from "./store";

export type Lang = "en" | "ru";
export type Localized = Record<Lang, string>;

export const language = preference<Lang>(
  "language",
  ["en", "ru"],
  navigator.language.startsWith("ru") ? "ru" : "en",
);

export const useLang: () => Lang = language.use;

/** Gives a hook that returns an area's messages. The compiler checks that `ru` has all that `en` has. */
export function defineMessages<Messages>(messages: {
  en: Messages;
  ru: NoInfer<Messages>;
}): () => Messages {
  return () => messages[useLang()];
}

/** `countEn(2, "card")` is "2 cards". */
export function countEn(count: number | bigint, one: string, many = `${one}s`): string {
  return `${count.toLocaleString("en")} ${Number(count) === 1 ? one : many}`;
}

const RUSSIAN_PLURALS = new Intl.PluralRules("ru");

/** `countRu(2, "карта", "карты", "карт")` is "2 карты". */
export function countRu(count: number | bigint, one: string, few: string, many: string): string {
  const forms: Partial<Record<Intl.LDMLPluralRule, string>> = { one, many };
  return `${count.toLocaleString("ru")} ${forms[RUSSIAN_PLURALS.select(Number(count))] ?? few}`;
}

export interface Formats {
  number(value: number | bigint): string;
  date(unixMs: number | bigint): string;
  dateTime(unixMs: number | bigint): string;
  time(unixMs: number | bigint): string;
}

export function useFormat(): Formats {
  const lang = useLang();
  const moment = (options: Intl.DateTimeFormatOptions) => (unixMs: number | bigint) =>
    new Date(Number(unixMs)).toLocaleString(lang, options);
  return {
    number: (value) => value.toLocaleString(lang),
    date: moment({ dateStyle: "medium" }),
    dateTime: moment({ dateStyle: "medium", timeStyle: "short" }),
    time: moment({ timeStyle: "short" }),
  };
}

/** "1:05" for 65,000, and never below "0:00". */
export function minutesAndSeconds(ms: number): string {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** "+2" or "−1". */
export function signed(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}
