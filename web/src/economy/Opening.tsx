import "./economy.css";
import "./opening.css";
import { PackageOpen, Trophy } from "lucide-react";
import { type CSSProperties, type ReactNode, useState } from "react";
import { useParams } from "react-router";
import { Card, CardDetails, type Catalogue, useCatalogue } from "@/cards";
import type { Opening as Booster, OpenBoosterResponse } from "@/gen/croupier/v1/economy_pb";
import type { CardFacts } from "@/gen/croupier/vanguard/v1/card_pb";
import { newKey, useAction, useKept } from "@/kit";
import { Badge, Button, classes, LinkButton, Loaded, Notice, Page } from "@/ui";
import { Amounts } from "./Amounts";
import { useText } from "./messages";
import { Pack } from "./Pack";
import { economy, useWallet } from "./service";

/** Whether the booster's card at this place is the player's first copy. */
function isFirstCopy(booster: Booster, place: number, catalogue: Catalogue): boolean {
  const code = booster.cards[place] ?? "";
  const printings = catalogue.cards.filter((card) => card.set === booster.set);
  const before = booster.owned[printings.findIndex((card) => card.code === code)];
  return before === "0" && booster.cards.indexOf(code) === place;
}

interface FlipProps {
  facts: CardFacts | undefined;
  place: number;
  isUp: boolean;
  isNew: boolean;
  onTurn(): void;
}

function FlipCard({ facts, place, isUp, isNew, onTurn }: FlipProps): ReactNode {
  const text = useText();
  return (
    <li style={{ "--place": place } as CSSProperties}>
      <button
        type="button"
        className={classes("flip", isUp && "up")}
        data-glow={facts?.rarity}
        aria-label={isUp ? facts?.name : text.turnOver(place + 1)}
        onClick={onTurn}
      >
        <Card facts={undefined} />
        <span className="flip-front">{isUp && <Card facts={facts} />}</span>
      </button>
      <span className="flip-caption">
        {isUp && isNew && <Badge tone="good">{text.isNew}</Badge>}
      </span>
    </li>
  );
}

interface SpreadProps {
  opened: OpenBoosterResponse;
  booster: Booster;
  catalogue: Catalogue;
  /** What to do once every card is face up. */
  children: ReactNode;
}

function Spread({ opened, booster, catalogue, children }: SpreadProps): ReactNode {
  const text = useText();
  // In the order in which they were last clicked.
  const [turned, setTurned] = useState<number[]>([]);
  const cards = booster.cards.map((code, place) => ({ place, facts: catalogue.byCode.get(code) }));
  const isAllUp = turned.length === cards.length;
  const inFocus = cards[turned.at(-1) ?? -1]?.facts;
  return (
    <>
      <ul className="plain-list opening-cards" aria-label={text.yourCards}>
        {cards.map(({ place, facts }) => (
          <FlipCard
            key={place}
            {...{ facts, place }}
            isUp={turned.includes(place)}
            isNew={isFirstCopy(booster, place, catalogue)}
            onTurn={() => setTurned([...turned.filter((other) => other !== place), place])}
          />
        ))}
      </ul>
      <div className="row">
        {isAllUp ? (
          children
        ) : (
          <Button autoFocus onClick={() => setTurned(cards.map(({ place }) => place))}>
            {text.revealAll}
          </Button>
        )}
      </div>
      {isAllUp &&
        opened.awards.map(({ id, changes }) => (
          <Notice key={id} tone="gold">
            <Trophy aria-hidden /> {text.earned} <Amounts amounts={changes} signed />
          </Notice>
        ))}
      <div className="opening-details" aria-live="polite">
        {inFocus ? <CardDetails facts={inFocus} /> : <p className="muted">{text.turnHint}</p>}
      </div>
    </>
  );
}

function Stage({ set, catalogue }: { set: string; catalogue: Catalogue }): ReactNode {
  const [text, wallet] = [useText(), useWallet()];
  const [opened, setOpened] = useState<OpenBoosterResponse>();
  const open = useAction(async () => {
    const response = await economy.openBooster({ set, clientSeed: newKey() });
    if (response.wallet) wallet.set(response.wallet);
    setOpened(response);
  });
  const sealed = wallet.data?.boosters[set] ?? 0n;
  const booster = opened?.opening;

  if (opened && booster) {
    return (
      <div className="opening" key={booster.number}>
        <span className="opening-wrapper">
          <Pack set={set} />
        </span>
        <Spread {...{ opened, booster, catalogue }}>
          {sealed > 0n ? (
            <Button
              autoFocus
              variant="primary"
              icon={PackageOpen}
              busy={open.pending}
              onClick={() => open.run()}
            >
              {text.openAnother(sealed)}
            </Button>
          ) : (
            <LinkButton variant="primary" to="/decks">
              {text.toDecks}
            </LinkButton>
          )}
        </Spread>
      </div>
    );
  }
  return (
    <div className="opening">
      <Loaded load={wallet}>
        {() => (
          <>
            <button
              type="button"
              className="opening-pack"
              disabled={sealed === 0n}
              aria-busy={open.pending}
              onClick={() => open.run()}
            >
              <Pack set={set} />
              <strong>{text.tear}</strong>
            </button>
            <p className="muted">{sealed > 0n ? text.left(sealed) : text.noneLeft}</p>
          </>
        )}
      </Loaded>
    </div>
  );
}

export default function Opening(): ReactNode {
  const [text, cards, { set = "" }] = [useText(), useKept(useCatalogue()), useParams()];
  return (
    <Page title={text.boosterOf(set)} actions={<LinkButton to="/shop">{text.toShop}</LinkButton>}>
      <Loaded load={cards}>{(catalogue) => <Stage {...{ set, catalogue }} />}</Loaded>
    </Page>
  );
}
