import { type ReactNode, useState } from "react";
import { Card, useCatalogue } from "@/cards";
import type { SetProgress } from "@/gen/croupier/v1/economy_pb";
import type { CardFacts } from "@/gen/croupier/vanguard/v1/card_pb";
import { classes, Loaded, Page } from "@/ui";
import { CardBrowser } from "./CardBrowser";
import { CardDialog } from "./CardDialog";
import { copiesOf, useHoldings } from "./holdings";
import { useText } from "./messages";

function SetMeter({ set, owned, total }: SetProgress): ReactNode {
  const text = useText();
  return (
    <label className="set-meter">
      <span className="row spread">
        <strong>{set}</strong>
        <small className="muted">{text.setProgress(owned, total)}</small>
      </span>
      <progress value={owned} max={total} />
    </label>
  );
}

interface TileProps {
  facts: CardFacts;
  copies: number;
  onClick(): void;
}

function Tile({ facts, copies, onClick }: TileProps): ReactNode {
  const text = useText();
  return (
    <button
      type="button"
      className={classes("card-tile", copies === 0 && "lacking")}
      aria-label={text.tile(facts.name, facts.code, copies)}
      onClick={onClick}
    >
      <Card facts={facts} />
      {copies > 0 && <span className="card-count">×{copies}</span>}
    </button>
  );
}

export default function Collection(): ReactNode {
  const [text, catalogue, holdings] = [useText(), useCatalogue(), useHoldings()];
  const [chosen, setChosen] = useState<CardFacts>();
  const meters = holdings.data?.progress.map((progress) => (
    <SetMeter key={progress.set} {...progress} />
  ));
  return (
    <Page title={text.collection} lead={text.lead} actions={meters}>
      <Loaded load={catalogue}>
        {({ cards }) => (
          <Loaded load={holdings}>
            {(held) => (
              <CardBrowser
                cards={cards}
                copiesOf={(code) => copiesOf(held, code)}
                startsWith={held.byCode.size > 0 ? "owned" : "all"}
              >
                {(facts) => (
                  <Tile
                    facts={facts}
                    copies={copiesOf(held, facts.code)}
                    onClick={() => setChosen(facts)}
                  />
                )}
              </CardBrowser>
            )}
          </Loaded>
        )}
      </Loaded>
      {chosen && (
        <CardDialog facts={chosen} holdings={holdings} onClose={() => setChosen(undefined)} />
      )}
    </Page>
  );
}
