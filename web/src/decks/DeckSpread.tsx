import { type ReactNode, useState } from "react";
import type { Catalogue } from "@/cards";
import { CardDialog } from "@/collection/CardDialog";
import type { CardFacts } from "@/gen/croupier/vanguard/v1/card_pb";
import { DeckList } from "./DeckList";
import type { Line } from "./lines";

interface SpreadProps {
  lines: readonly Line[];
  missing?: readonly Line[];
  catalogue: Catalogue;
}

/** A deck to read: its grades side by side, and any card in full on a click. */
export function DeckSpread(props: SpreadProps): ReactNode {
  const [inspected, setInspected] = useState<CardFacts>();
  return (
    <div className="deck-spread">
      <DeckList {...props} onInspect={setInspected} />
      {inspected && <CardDialog facts={inspected} onClose={() => setInspected(undefined)} />}
    </div>
  );
}
