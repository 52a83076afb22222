import { FileDown, FileUp, Play, Save, Settings2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useNavigate, useParams, useSearchParams } from "react-router";
import { type Catalogue, useCatalogue } from "@/cards";
import { copiesOf, useHoldings } from "@/collection/holdings";
import { language, toast, useAction, useKept, useLoad } from "@/kit";
import {
  Button,
  Checkbox,
  Dialog,
  Form,
  LinkButton,
  Loaded,
  Page,
  TextArea,
  TextField,
  useCommonText,
} from "@/ui";
import { FormatField } from "./FormatField";
import { asText, type Line, tidy } from "./lines";
import { useText } from "./messages";
import { decks, USUAL_FORMAT, useVerdict } from "./service";
import { ExportDialog, ImportDialog } from "./Transfer";
import { SAVED, UnsavedGuard } from "./UnsavedGuard";
import { Workbench } from "./Workbench";

const NAME_CHARS_MAX = 60;
const GUIDE_CHARS_MAX = 8000;

interface Draft {
  name: string;
  format: string;
  cards: Line[];
  public: boolean;
  forTournaments: boolean;
  guide: string;
}

const BLANK: Draft = {
  name: "",
  format: USUAL_FORMAT,
  cards: [],
  public: false,
  forTournaments: false,
  guide: "",
};

/** A saved deck, or a new one that the address may fill with `code`, `name` and `format`. */
async function loadDraft(deckId: string, search: URLSearchParams): Promise<Draft> {
  if (deckId) {
    const { draft = BLANK } = (await decks.getDeck({ deckId })).deck ?? {};
    const { name, format, cards, forTournaments, guide } = draft;
    return { name, format, cards: tidy(cards), public: draft.public, forTournaments, guide };
  }
  const [code, name, format] = [
    search.get("code"),
    search.get("name") ?? "",
    search.get("format") ?? USUAL_FORMAT,
  ];
  if (!code) return BLANK;
  const read = await decks.readDeckList({
    list: { case: "text", value: code },
    format,
    lang: language.get(),
  });
  if (read.cards.length === 0) throw new RangeError(read.problems[0]?.message);
  return { ...BLANK, name, format, cards: tidy(read.cards) };
}

interface DetailsProps {
  draft: Draft;
  change(part: Partial<Draft>): void;
  onClose(): void;
}

function DetailsDialog({ draft, change, onClose }: DetailsProps): ReactNode {
  const text = useText();
  const done = (
    <Button variant="primary" onClick={onClose}>
      {text.done}
    </Button>
  );
  return (
    <Dialog title={text.details} onClose={onClose} actions={done}>
      <FormatField value={draft.format} onChange={(format) => change({ format })} />
      <Checkbox
        label={text.tournamentSlot}
        checked={draft.forTournaments}
        onChange={(forTournaments) => change({ forTournaments })}
      />
      <Checkbox
        label={text.publish}
        checked={draft.public}
        onChange={(isPublic) => change({ public: isPublic })}
      />
      <TextArea
        label={text.guide}
        hint={text.publishHint}
        rows={7}
        maxLength={GUIDE_CHARS_MAX}
        value={draft.guide}
        onChange={(guide) => change({ guide })}
      />
    </Dialog>
  );
}

interface EditorProps {
  deckId: string;
  loaded: Draft;
  catalogue: Catalogue;
}

function Editor({ deckId, loaded, catalogue }: EditorProps): ReactNode {
  const [text, common, navigate, holdings] = [
    useText(),
    useCommonText(),
    useNavigate(),
    useHoldings(),
  ];
  const [draft, setDraft] = useState(loaded);
  const [stored, setStored] = useState(deckId ? loaded : BLANK);
  const [dialog, setDialog] = useState<"details" | "import" | "export">();
  const { name, format, cards: lines } = draft;
  const verdict = useVerdict(asText(lines), format);
  const change = (part: Partial<Draft>): void => setDraft({ ...draft, ...part });
  const setLines = (cards: Line[]): void => change({ cards });
  const onClose = (): void => setDialog(undefined);
  const isChanged = JSON.stringify(draft) !== JSON.stringify(stored);

  const save = useAction(async () => {
    const { deck } = await decks.saveDeck({ deckId, draft, lang: language.get() });
    setStored(draft);
    toast(text.saved, "good");
    if (!deckId) await navigate(`/decks/${deck?.deckId}/edit`, { replace: true, state: SAVED });
  });

  return (
    <>
      <Form className="row fields builder-bar" onSubmit={save.run}>
        <TextField
          label={text.name}
          required
          maxLength={NAME_CHARS_MAX}
          value={name}
          onChange={(typed) => change({ name: typed })}
        />
        <Button icon={Settings2} onClick={() => setDialog("details")}>
          {text.details}
        </Button>
        <Button icon={FileUp} onClick={() => setDialog("import")}>
          {text.import}
        </Button>
        <Button
          icon={FileDown}
          disabled={verdict.loading || !verdict.data?.code}
          onClick={() => setDialog("export")}
        >
          {text.export}
        </Button>
        <Button
          type="submit"
          variant="primary"
          icon={Save}
          disabled={!isChanged}
          busy={save.pending}
        >
          {common.save}
        </Button>
        {deckId && !isChanged && verdict.data?.legal && (
          <LinkButton icon={Play} to={`/?deck=${deckId}`}>
            {text.play}
          </LinkButton>
        )}
      </Form>
      <Loaded load={holdings}>
        {(held) => (
          <Workbench
            {...{ lines, format, verdict, catalogue, holdings }}
            onChange={setLines}
            pool={catalogue.cards}
            supply={(code) => copiesOf(held, code)}
          />
        )}
      </Loaded>
      {dialog === "details" && <DetailsDialog {...{ draft, change, onClose }} />}
      {dialog === "import" && <ImportDialog {...{ format, onClose }} onImport={setLines} />}
      {dialog === "export" && (
        <ExportDialog
          {...{ lines, catalogue, onClose }}
          name={name || text.deck}
          code={verdict.data?.code ?? ""}
        />
      )}
      {isChanged && <UnsavedGuard />}
    </>
  );
}

export default function Builder(): ReactNode {
  const [text, cards, [search], { id: deckId = "" }] = [
    useText(),
    useKept(useCatalogue()),
    useSearchParams(),
    useParams(),
  ];
  const start = useLoad(() => loadDraft(deckId, search), [deckId, search]);
  return (
    <Page title={deckId ? text.editDeck : text.newDeck}>
      <Loaded load={start}>
        {(loaded) => (
          <Loaded load={cards}>
            {(catalogue) => <Editor {...{ deckId, loaded, catalogue }} />}
          </Loaded>
        )}
      </Loaded>
    </Page>
  );
}
