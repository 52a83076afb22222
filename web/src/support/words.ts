import type { Sanction } from "@/gen/croupier/v1/sanction_pb";
import type { Translated } from "@/gen/croupier/v1/translated_pb";
import { useFormat, useLang } from "@/kit";
import { useText } from "./messages";

/** Staff need not write the Russian. */
export function useTranslated(): (words: Translated | undefined) => string {
  const lang = useLang();
  return (words) => words?.[lang] || words?.en || "";
}

/** Such as "Banned until 3 Mar 2027, 09:00". */
export function useSanctionTerm(): (sanction: Sanction) => string {
  const [text, format] = [useText(), useFormat()];
  return ({ kind, untilMs }) => {
    const term = untilMs === undefined ? text.forGood : text.until(format.dateTime(untilMs));
    return `${text.sanctionKinds[kind]} ${term}`;
  };
}
