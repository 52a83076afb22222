import type { Catalogue } from "@/cards";
import type { CardFacts } from "@/gen/croupier/vanguard/v1/card_pb";

/** Copies of one printing. */
export interface Line {
  code: string;
  count: number;
}

export function sizeOf(lines: readonly Line[]): number {
  return lines.reduce((sum, { count }) => sum + count, 0);
}

export function countOf(lines: readonly Line[], code: string): number {
  return lines.find((line) => line.code === code)?.count ?? 0;
}

/** Plain lines in one order, so that two decks with the same cards look alike. */
export function tidy(lines: readonly Line[]): Line[] {
  const kept = lines.filter(({ count }) => count > 0).map(({ code, count }) => ({ code, count }));
  return kept.sort((a, b) => a.code.localeCompare(b.code));
}

export function adjust(lines: readonly Line[], code: string, by: number): Line[] {
  const others = lines.filter((line) => line.code !== code);
  return tidy([...others, { code, count: countOf(lines, code) + by }]);
}

/** As `ReadDeckList` reads it. With a catalogue, it has the names too. */
export function asText(lines: readonly Line[], catalogue?: Catalogue): string {
  const written = ({ code, count }: Line): string =>
    `${count} ${code} ${catalogue?.byCode.get(code)?.name ?? ""}`.trim();
  return lines.map(written).join("\n");
}

/** The lines whose cards the catalogue still has, with their facts. */
export function withFacts(
  lines: readonly Line[],
  catalogue: Catalogue,
): (Line & { facts: CardFacts })[] {
  return lines.flatMap(({ code, count }) => {
    const facts = catalogue.byCode.get(code);
    return facts ? { code, count, facts } : [];
  });
}

/** The card that stands for a deck: the most numerous of its highest grade. */
export function coverOf(lines: readonly Line[], catalogue: Catalogue): CardFacts | undefined {
  const known = withFacts(lines, catalogue);
  return known.sort((a, b) => b.facts.grade - a.facts.grade || b.count - a.count)[0]?.facts;
}
