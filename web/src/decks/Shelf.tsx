import "./decks.css";
import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { Link, NavLink } from "react-router";
import { Card, useCatalogue } from "@/cards";
import type { Deck } from "@/gen/croupier/v1/deck_pb";
import { Badge, LinkButton, Page, useNameOf } from "@/ui";
import { coverOf, sizeOf } from "./lines";
import { useText } from "./messages";
import { formatName, useFormats } from "./service";

/** The frame that the user's own decks and the public ones share. */
export function DecksPage({ children }: { children: ReactNode }): ReactNode {
  const text = useText();
  const create = (
    <LinkButton variant="primary" icon={Plus} to="/decks/new">
      {text.newDeck}
    </LinkButton>
  );
  return (
    <Page title={text.decks} actions={create}>
      <nav className="tabs" aria-label={text.decks}>
        <NavLink end to="/decks">
          {text.mine}
        </NavLink>
        <NavLink to="/decks/public">{text.publicDecks}</NavLink>
      </nav>
      {children}
    </Page>
  );
}

export function Readiness({ deck }: { deck: Deck }): ReactNode {
  const text = useText();
  if (deck.problems.length > 0) return <Badge tone="bad">{text.notLegal}</Badge>;
  if (deck.missing.length > 0) return <Badge tone="gold">{text.lacks(sizeOf(deck.missing))}</Badge>;
  return <Badge tone="good">{text.ready}</Badge>;
}

export function Author({ deck: { ownerLogin, ownerTeamTag } }: { deck: Deck }): ReactNode {
  const text = useText();
  return text.by(useNameOf()({ login: ownerLogin, teamTag: ownerTeamTag }));
}

interface ShelfProps {
  decks: Deck[];
  /** What goes under a deck's name. */
  children(deck: Deck): ReactNode;
}

export function Shelf({ decks, children }: ShelfProps): ReactNode {
  const [text, catalogue, formats] = [useText(), useCatalogue().data, useFormats()];
  return (
    <ul className="plain-list grid deck-shelf">
      {decks.map((deck) => {
        const { name = "", format = "", cards = [] } = deck.draft ?? {};
        return (
          <li key={deck.deckId} className="panel">
            <Card facts={catalogue && coverOf(cards, catalogue)} />
            <div className="stack">
              <h2>
                <Link to={`/decks/${deck.deckId}`}>{name}</Link>
              </h2>
              <small className="muted">
                {formatName(formats, format)} · {text.cards(sizeOf(cards))}
              </small>
              {children(deck)}
            </div>
          </li>
        );
      })}
    </ul>
  );
}
