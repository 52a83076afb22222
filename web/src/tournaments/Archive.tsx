import { Layers } from "lucide-react";
import { type CSSProperties, type ReactNode, useState } from "react";
import { type Catalogue, clanLook, useCatalogue } from "@/cards";
import { DeckSpread } from "@/decks/DeckSpread";
import type { GetTournamentArchiveResponse, PublishedDeck } from "@/gen/croupier/v1/tournament_pb";
import { useLoad } from "@/kit";
import { Empty, Loaded } from "@/ui";
import type { LiveEvent } from "./event";
import { tournaments } from "./Live";
import { clanName } from "./names";
import { usePlayerText } from "./playerMessages";

interface DeckProps {
  title: string;
  deck: PublishedDeck;
  catalogue: Catalogue;
}

function FoldedDeck({ title, deck, catalogue }: DeckProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <details className="archive-deck" onToggle={(toggle) => setOpen(toggle.currentTarget.open)}>
      <summary>
        <strong>{title}</strong>{" "}
        <span className="muted">{deck.clans.map((id) => clanName(catalogue, id)).join(", ")}</span>
      </summary>
      {isOpen && <DeckSpread lines={deck.cards} catalogue={catalogue} />}
    </details>
  );
}

function Metagame({
  archive,
  catalogue,
}: {
  archive: GetTournamentArchiveResponse;
  catalogue: Catalogue;
}): ReactNode {
  const text = usePlayerText();
  const { decks, clans, standings, entrants } = archive;
  if (decks.length === 0) return <Empty icon={Layers} title={text.noDecks} />;
  const players = new Map(entrants.map(({ entrantId, members }) => [entrantId, members]));
  return (
    <>
      <div className="grid">
        {clans.map(({ clan, share, decks: count, decksInCut }) => (
          <label key={clan} style={{ "--progress": clanLook(clan).colour } as CSSProperties}>
            <strong>{clanName(catalogue, clan)}</strong>{" "}
            <small className="muted">{text.clanShare(count, decksInCut)}</small>
            <progress value={share} />
          </label>
        ))}
      </div>
      <div>
        {standings.flatMap(({ place, entrantId }) =>
          decks
            .filter((deck) => deck.entrantId === entrantId)
            .map((deck) => (
              <FoldedDeck
                key={`${entrantId} ${deck.member}`}
                title={`${place}. ${players.get(entrantId)?.[deck.member]?.name}`}
                {...{ deck, catalogue }}
              />
            )),
        )}
      </div>
    </>
  );
}

/** A finished event's clans and deck lists, in order of place. */
export function Archive({ event: { id } }: { event: LiveEvent }): ReactNode {
  const cards = useCatalogue();
  const published = useLoad(() => tournaments.getTournamentArchive({ tournamentId: id }), [id]);
  return (
    <Loaded load={published}>
      {(archive) => (
        <Loaded load={cards}>{(catalogue) => <Metagame {...{ archive, catalogue }} />}</Loaded>
      )}
    </Loaded>
  );
}
