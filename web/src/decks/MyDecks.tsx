import { Layers, Pencil, Play, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Deck } from "@/gen/croupier/v1/deck_pb";
import { useLang, usePages } from "@/kit";
import { Badge, Button, ConfirmDialog, Empty, LinkButton, Paged } from "@/ui";
import { useText } from "./messages";
import { DecksPage, Readiness, Shelf } from "./Shelf";
import { decks } from "./service";

function OwnDeck({ deck, onDelete }: { deck: Deck; onDelete(): void }): ReactNode {
  const text = useText();
  return (
    <>
      <div className="row">
        <Readiness deck={deck} />
        {deck.draft?.public && <Badge tone="info">{text.isPublic}</Badge>}
        {deck.draft?.forTournaments && <Badge>{text.forTournaments}</Badge>}
      </div>
      {deck.winRate !== undefined && (
        <small>
          {text.record(deck.wins, deck.losses)} · {Math.round(deck.winRate * 100)}%
        </small>
      )}
      <div className="row deck-actions">
        {deck.problems.length + deck.missing.length === 0 && (
          <LinkButton small icon={Play} to={`/?deck=${deck.deckId}`}>
            {text.play}
          </LinkButton>
        )}
        <LinkButton small icon={Pencil} to={`/decks/${deck.deckId}/edit`}>
          {text.edit}
        </LinkButton>
        <Button small variant="quiet" icon={Trash2} aria-label={text.delete} onClick={onDelete} />
      </div>
    </>
  );
}

export default function MyDecks(): ReactNode {
  const [text, lang] = [useText(), useLang()];
  const [doomed, setDoomed] = useState<Deck>();
  const pages = usePages(
    async (pageToken) => {
      const page = await decks.listDecks({ pageToken, lang });
      return { items: page.decks, nextPageToken: page.nextPageToken };
    },
    [lang],
  );
  const empty = (
    <Empty icon={Layers} title={text.noDecks}>
      {text.noDecksHint}
      <LinkButton to="/">{text.toLobby}</LinkButton>
    </Empty>
  );
  return (
    <DecksPage>
      <Paged pages={pages} empty={empty}>
        {(own) => (
          <Shelf decks={own}>
            {(deck) => <OwnDeck deck={deck} onDelete={() => setDoomed(deck)} />}
          </Shelf>
        )}
      </Paged>
      {doomed && (
        <ConfirmDialog
          danger
          title={text.deleteDeck(doomed.draft?.name ?? "")}
          confirm={text.delete}
          onConfirm={() => decks.deleteDeck({ deckId: doomed.deckId }).then(pages.reload)}
          onClose={() => setDoomed(undefined)}
        >
          <p>{text.deleteHint}</p>
        </ConfirmDialog>
      )}
    </DecksPage>
  );
}
