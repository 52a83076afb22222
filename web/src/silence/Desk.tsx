import { type ReactNode, useEffect, useState } from "react";
import { useLoad } from "@/kit";
import { ErrorNotice, Loading, Tabs } from "@/ui";
import { useText } from "./messages";
import { Letter, Log, Papers } from "./Notebook";
import { ReportForm } from "./ReportForm";
import { Duty, type Notebook, type Signal } from "./schema";
import { useShift } from "./shift";

const PAGES = { papers: Papers, letter: Letter, log: Log };
type Page = keyof typeof PAGES;

/** The paper on the desk: the report form and the notebook. */
export function Desk({ signal }: { signal: Signal | undefined }): ReactNode {
  const [text, { view }] = [useText(), useShift()];
  const [tab, setTab] = useState<Page | "form">("form");
  const ids = ["form", "papers", "letter", "log"] as const;
  const tabs = ids.slice(0, view.duty === Duty.ONE_SIGNAL ? 1 : undefined);
  return (
    <section className="silence-paper silence-desk" aria-label={text.desk}>
      <Tabs
        label={text.desk}
        tabs={tabs.map((id) => ({ id, label: text[id] }))}
        value={tab}
        onChange={setTab}
      />
      {/* A half-filled form outlasts a look at the papers. */}
      <div className="silence-sheet" hidden={tab !== "form"}>
        {view.score && <Marks />}
        {signal && !signal.reported ? (
          <ReportForm key={signal.number} signal={signal} />
        ) : (
          <p>{text.nothingToReport}</p>
        )}
      </div>
      {tab !== "form" && <NotebookPage page={tab} />}
    </section>
  );
}

function NotebookPage({ page }: { page: Page }): ReactNode {
  const { view, prompt, ask } = useShift();
  const load = useLoad(() => ask({}), [view.notebookRevision, prompt.documents.length]);
  // The page stays open while its next revision is on the way.
  const [notebook, setNotebook] = useState<Notebook>();
  const book = load.data?.book;
  useEffect(() => {
    if (book?.case === "notebook") setNotebook(book.value);
  }, [book]);
  const Shown = PAGES[page];
  return (
    <div className="silence-sheet">
      <ErrorNotice error={load.error} onRetry={load.reload} />
      {notebook ? <Shown notebook={notebook} /> : load.loading && <Loading />}
    </div>
  );
}

function Marks(): ReactNode {
  const [text, { score }] = [useText(), useShift().view];
  const axes = ["accuracy", "completeness", "calibration", "consistency"] as const;
  return (
    <p role="status">
      <b>
        {text.total}: {score?.total}.
      </b>{" "}
      {axes.map((axis) => `${text[axis]} ${score?.[axis]}`).join(", ")}
    </p>
  );
}
