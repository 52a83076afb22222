import { Copy, FileDown, Heart, Pencil } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { useParams } from "react-router";
import { type Catalogue, useCatalogue } from "@/cards";
import type { Deck } from "@/gen/croupier/v1/deck_pb";
import { useAccount, useAction, useLang, useLoad } from "@/kit";
import { Button, LinkButton, Loaded, Page, Panel } from "@/ui";
import { Problems, Tallies } from "./DeckList";
import { DeckSpread } from "./DeckSpread";
import { useText } from "./messages";
import { Author, Readiness } from "./Shelf";
import { decks, useFormats } from "./service";
import { ExportDialog } from "./Transfer";

interface ShownProps {
  deck: Deck;
  catalogue: Catalogue;
  reload(): void;
}

function Shown({ deck, catalogue, reload }: ShownProps): ReactNode {
  const [text, account, formats] = [useText(), useAccount(), useFormats()];
  const [isExporting, setExporting] = useState(false);
  const { deckId, code, liked, missing } = deck;
  const { name = "", format: formatId = "", cards: lines = [], guide } = deck.draft ?? {};
  const format = formats.find(({ id }) => id === formatId);
  const isOwn = deck.ownerLogin === account.login;
  const like = useAction(() => decks.likeDeck({ deckId, liked: !liked }).then(reload));

  useEffect(() => {
    if (!isOwn) decks.recordDeckView({ deckId }).then(reload, console.warn);
  }, [deckId, isOwn, reload]);

  const lead = (
    <>
      {format?.name} · <Author deck={deck} />
      {deck.draft?.public && ` · ${text.views(deck.views)}`}
      {deck.winRate !== undefined && ` · ${text.record(deck.wins, deck.losses)}`}
    </>
  );
  const actions = (
    <>
      {deck.draft?.public && (
        <Button
          icon={Heart}
          aria-pressed={liked}
          disabled={isOwn}
          busy={like.pending}
          onClick={() => like.run()}
        >
          {text.likes(deck.likes)}
        </Button>
      )}
      <Button icon={FileDown} disabled={!code} onClick={() => setExporting(true)}>
        {text.export}
      </Button>
      <LinkButton
        icon={Copy}
        to={`/decks/new?${new URLSearchParams({ code, name, format: formatId })}`}
      >
        {text.copy}
      </LinkButton>
      {isOwn && (
        <LinkButton variant="primary" icon={Pencil} to={`/decks/${deckId}/edit`}>
          {text.edit}
        </LinkButton>
      )}
    </>
  );
  return (
    <Page title={name} lead={lead} actions={actions}>
      <Panel>
        <div className="row spread">
          <Tallies {...{ lines, catalogue, format }} />
          <Readiness deck={deck} />
        </div>
        <Problems problems={deck.problems} />
        <DeckSpread {...{ lines, missing, catalogue }} />
      </Panel>
      {guide && (
        <Panel title={text.guide}>
          <p className="deck-guide">{guide}</p>
        </Panel>
      )}
      {isExporting && (
        <ExportDialog {...{ name, lines, code, catalogue }} onClose={() => setExporting(false)} />
      )}
    </Page>
  );
}

export default function DeckPage(): ReactNode {
  const [lang, cards, { id: deckId }] = [useLang(), useCatalogue(), useParams()];
  const found = useLoad(() => decks.getDeck({ deckId, lang }), [deckId, lang]);
  return (
    <Loaded load={found}>
      {({ deck }) => (
        <Loaded load={cards}>
          {(catalogue) => deck && <Shown {...{ deck, catalogue }} reload={found.reload} />}
        </Loaded>
      )}
    </Loaded>
  );
}
