import { equals } from "@bufbuild/protobuf";
import { useEffect, useMemo, useState } from "react";
import type { Catalogue } from "@/cards";
import { type CardFacts, CardFactsSchema } from "@/gen/croupier/vanguard/v1/card_pb";
import type { View } from "@/gen/croupier/vanguard/v1/view_pb";
import { useLang } from "@/kit";
import type { VanguardSeat } from "./game";

export function visibleCards({ sides }: View): { id: number; printing: number }[] {
  return sides.flatMap((side) => [
    ...side.units.flatMap(({ card }) => card ?? []),
    ...[side.hand, side.guardians, side.soul, side.dropZone, side.faceUpDamage].flat(),
  ]);
}

/**
 * A match keeps the content that it began with. So the published catalogue draws each card at once, and
 * the match is then asked whether it knows that card otherwise.
 */
export function useMatchCards(
  seat: VanguardSeat,
  published: Catalogue | undefined,
): Catalogue | undefined {
  const { view, ask } = seat;
  const lang = useLang();
  // The cards of the old language stay until those of the new one arrive.
  const [known, setKnown] = useState<{ base: Catalogue; asked: Set<number>; own: CardFacts[] }>();
  if (published && published !== known?.base)
    setKnown({ base: published, asked: new Set(), own: [] });

  useEffect(() => {
    if (!known || !view) return;
    const { base, asked } = known;
    const printings = visibleCards(view)
      .map(({ printing }) => printing)
      .filter((printing) => !asked.has(printing));
    if (printings.length === 0) return;
    for (const printing of printings) asked.add(printing);

    async function compare(): Promise<void> {
      const { reply } = await ask({ question: { case: "cards", value: { printings } }, lang });
      const changed = (reply.case === "cards" ? reply.value.cards : []).filter((card) => {
        const listed = base.byPrinting.get(card.printing);
        return !listed || !equals(CardFactsSchema, listed, card);
      });
      if (changed.length === 0) return;
      setKnown((now) => (now?.base === base ? { ...now, own: [...now.own, ...changed] } : now));
    }
    compare().catch(() => asked.clear());
  }, [known, view, ask, lang]);

  return useMemo(() => {
    if (!known) return undefined;
    const own = known.own.map((card) => [card.printing, card] as const);
    return { ...known.base, byPrinting: new Map([...known.base.byPrinting, ...own]) };
  }, [known]);
}
