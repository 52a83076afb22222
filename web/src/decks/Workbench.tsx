import "./decks.css";
import { Check, Info, Minus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Card, type Catalogue } from "@/cards";
import { CardBrowser } from "@/collection/CardBrowser";
import { CardDialog } from "@/collection/CardDialog";
import type { Holdings } from "@/collection/holdings";
import type { ReadDeckListResponse } from "@/gen/croupier/v1/deck_pb";
import type { CardFacts } from "@/gen/croupier/vanguard/v1/card_pb";
import type { Load } from "@/kit";
import { Button, classes, ErrorNotice, Notice, Tabs } from "@/ui";
import { DeckList, Problems, Tallies } from "./DeckList";
import { adjust, countOf, type Line, sizeOf } from "./lines";
import { useText } from "./messages";
import { useFormats } from "./service";

interface WorkbenchProps {
  lines: Line[];
  onChange(lines: Line[]): void;
  format: string;
  verdict: Load<ReadDeckListResponse>;
  catalogue: Catalogue;
  /** The cards to choose from. */
  pool: CardFacts[];
  /** How many of a printing are at hand: `Infinity` for one that is free. */
  supply(code: string): number;
  /** With them, a deck may take cards that are not at hand, to be crafted later. */
  holdings?: Load<Holdings>;
}

function Verdict({
  verdict,
  lacking,
}: {
  verdict: WorkbenchProps["verdict"];
  lacking: number;
}): ReactNode {
  const text = useText();
  return (
    <div className="stack deck-verdict" aria-live="polite" aria-busy={verdict.loading}>
      <ErrorNotice error={verdict.error} onRetry={verdict.reload} />
      <Problems problems={verdict.data?.problems ?? []} />
      {verdict.data?.legal && (
        <Notice tone="good">
          <Check aria-hidden /> {text.legal}
        </Notice>
      )}
      {lacking > 0 && (
        <Notice tone="gold">
          {text.lacks(lacking)}. {text.lacksHint}
        </Notice>
      )}
    </div>
  );
}

/** A pool of cards beside the deck that is built from it. */
export function Workbench(props: WorkbenchProps): ReactNode {
  const { lines, onChange, verdict, catalogue, pool, supply, holdings } = props;
  const text = useText();
  const format = useFormats().find(({ id }) => id === props.format);
  const [side, setSide] = useState<"pool" | "deck">(lines.length > 0 ? "deck" : "pool");
  const [inspected, setInspected] = useState<CardFacts>();
  const onAdjust = (code: string, by: number): void => onChange(adjust(lines, code, by));
  const canAdd = (code: string): boolean =>
    holdings !== undefined || countOf(lines, code) < supply(code);
  const missing = lines.map(({ code, count }) => ({
    code,
    count: Math.max(0, count - supply(code)),
  }));
  const sides = [
    { id: "pool", label: text.pool },
    { id: "deck", label: `${text.deck} (${sizeOf(lines)})` },
  ] as const;

  function tile(facts: CardFacts): ReactNode {
    const { code, name } = facts;
    const [taken, atHand] = [countOf(lines, code), supply(code)];
    return (
      <>
        <button
          type="button"
          className={classes("card-tile", atHand === 0 && "lacking")}
          aria-label={text.add(name)}
          disabled={!canAdd(code)}
          onClick={() => onAdjust(code, 1)}
        >
          <Card facts={facts} />
          {taken > 0 && <span className="card-count">×{taken}</span>}
        </button>
        <div className="workbench-controls">
          <Button
            small
            variant="quiet"
            icon={Minus}
            aria-label={text.remove(name)}
            disabled={taken === 0}
            onClick={() => onAdjust(code, -1)}
          />
          <small className="muted">
            {atHand === Infinity ? text.free : text.available(atHand)}
          </small>
          <Button
            small
            variant="quiet"
            icon={Info}
            aria-label={text.about(name)}
            onClick={() => setInspected(facts)}
          />
        </div>
      </>
    );
  }

  return (
    <div className="workbench" data-side={side}>
      <Tabs label={text.editDeck} tabs={sides} value={side} onChange={setSide} />
      <section className="workbench-pool" aria-label={text.pool}>
        <CardBrowser
          cards={pool}
          copiesOf={holdings && supply}
          startsWith={pool.some(({ code }) => supply(code) > 0) ? "owned" : "all"}
        >
          {tile}
        </CardBrowser>
      </section>
      <section className="panel workbench-deck" aria-label={text.deck}>
        <Tallies {...{ lines, catalogue, format }} />
        {lines.length === 0 ? (
          <p className="muted">{text.emptyDeck}</p>
        ) : (
          <Verdict verdict={verdict} lacking={sizeOf(missing)} />
        )}
        <DeckList {...{ lines, catalogue, missing, onAdjust, canAdd }} onInspect={setInspected} />
      </section>
      {inspected && (
        <CardDialog facts={inspected} holdings={holdings} onClose={() => setInspected(undefined)} />
      )}
    </div>
  );
}
