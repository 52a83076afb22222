import { Globe } from "lucide-react";
import { type ReactNode, useState } from "react";
import { DeckOrder } from "@/gen/croupier/v1/deck_pb";
import { useLang, usePages } from "@/kit";
import { Empty, Paged, SelectField } from "@/ui";
import { FormatField } from "./FormatField";
import { useText } from "./messages";
import { Author, DecksPage, Readiness, Shelf } from "./Shelf";
import { decks, USUAL_FORMAT } from "./service";

export default function PublicDecks(): ReactNode {
  const [text, lang] = [useText(), useLang()];
  const [format, setFormat] = useState(USUAL_FORMAT);
  const [order, setOrder] = useState(DeckOrder.MOST_LIKED);
  const pages = usePages(
    async (pageToken) => {
      const page = await decks.listPublicDecks({ format, order, pageToken, lang });
      return { items: page.decks, nextPageToken: page.nextPageToken };
    },
    [format, order, lang],
  );
  return (
    <DecksPage>
      <div className="row">
        <FormatField value={format} onChange={setFormat} />
        <SelectField
          label={text.order}
          value={order}
          onChange={(chosen) => setOrder(Number(chosen))}
        >
          <option value={DeckOrder.MOST_LIKED}>{text.mostLiked}</option>
          <option value={DeckOrder.UNSPECIFIED}>{text.newest}</option>
        </SelectField>
      </div>
      <Paged pages={pages} empty={<Empty icon={Globe} title={text.noPublic} />}>
        {(published) => (
          <Shelf decks={published}>
            {(deck) => (
              <>
                <small>
                  <Author deck={deck} />
                </small>
                <small className="muted">
                  {text.likes(deck.likes)} · {text.views(deck.views)}
                </small>
                <div className="row">
                  <Readiness deck={deck} />
                </div>
              </>
            )}
          </Shelf>
        )}
      </Paged>
    </DecksPage>
  );
}
