import type { CardFacts } from "@/gen/croupier/vanguard/v1/card_pb";

/** An empty field narrows nothing. */
export interface Filter {
  search: string;
  clan: string;
  grade: string;
  /** A `Trigger`'s number, or `SENTINEL`. */
  kind: string;
  rarity: string;
  set: string;
  holding: "all" | "owned" | "missing";
}

export const SENTINEL = "sentinel";
export const NO_FILTER: Filter = {
  search: "",
  clan: "",
  grade: "",
  kind: "",
  rarity: "",
  set: "",
  holding: "all",
};

/** Case, accents and punctuation do not count. */
function words(text: string): string[] {
  const plain = text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  return plain.match(/[\p{L}\p{N}]+/gu) ?? [];
}

function mentions(card: CardFacts, search: string): boolean {
  const texts = [card.name, card.nameId, card.code, ...card.abilities.map(({ text }) => text)];
  const haystack = words(texts.join(" ")).join(" ");
  return words(search).every((word) => haystack.includes(word));
}

export function matches(filter: Filter, card: CardFacts, copies: number): boolean {
  const allows = (wanted: string, value: string | number): boolean =>
    !wanted || wanted === String(value);
  return (
    { all: true, owned: copies > 0, missing: copies === 0 }[filter.holding] &&
    allows(filter.clan, card.clan) &&
    allows(filter.grade, card.grade) &&
    allows(filter.rarity, card.rarity) &&
    allows(filter.set, card.set) &&
    (filter.kind === SENTINEL ? card.sentinel : allows(filter.kind, card.trigger)) &&
    (!filter.search || mentions(card, filter.search))
  );
}
