/** The notebook's pages. */

import { type ReactNode, useState } from "react";
import { SelectField } from "@/ui";
import { Reading } from "./Monitors";
import { useText } from "./messages";
import { PEOPLE, useWords } from "./names";
import type { Document, Note, Notebook } from "./schema";
import { timeOfDay, useShift } from "./shift";

interface PageProps {
  notebook: Notebook;
}

export function DocumentText({ document }: { document: Document }): ReactNode {
  const paragraphs = useWords().told(document.body).split("\n");
  return paragraphs.map((paragraph) => <p key={paragraph}>{paragraph}</p>);
}

export function Papers({ notebook }: PageProps): ReactNode {
  const [text, { told }, { act }] = [useText(), useWords(), useShift()];
  const [openId, setOpenId] = useState<string>();
  const open = notebook.documents.find(({ id }) => id === openId);

  async function read(id: string): Promise<void> {
    if (await act({ case: "read", value: id })) setOpenId(id);
  }

  if (open) {
    const about = { case: "document", value: open.id } as const;
    return (
      <article className="silence-document">
        <button type="button" className="silence-title" onClick={() => setOpenId(undefined)}>
          ← {text.back}
        </button>
        <h3>{told(open.title)}</h3>
        <DocumentText document={open} />
        <Pencil notebook={notebook} about={about} wording={open.comment} />
      </article>
    );
  }
  return notebook.documents.map(({ id, title, body }) => (
    <button key={id} type="button" className="silence-title" onClick={() => read(id)}>
      {body ? told(title) : <b>{told(title)}</b>}
    </button>
  ));
}

interface PencilProps extends PageProps {
  about: Note["about"];
  wording: number | undefined;
}

function Pencil({ notebook, about, wording }: PencilProps): ReactNode {
  const [text, { told }, { act }] = [useText(), useWords(), useShift()];
  return (
    <SelectField
      label={text.note}
      value={wording ?? ""}
      onChange={(picked) => act({ case: "note", value: { about, wording: Number(picked) } })}
    >
      {wording === undefined && <option value="" />}
      {notebook.wordings.map((words, index) => (
        <option key={words.en} value={index}>
          {told(words)}
        </option>
      ))}
    </SelectField>
  );
}

export function Letter({ notebook }: PageProps): ReactNode {
  const [text, { told }, { act }] = [useText(), useWords(), useShift()];
  return notebook.letter.map(({ text: asked, lines, chosen }, question) => (
    <fieldset key={asked?.en} className="silence-question">
      <legend>{told(asked)}</legend>
      {[...lines, undefined].map((words, index) => {
        const line = words && index;
        return (
          <label key={words?.en ?? ""}>
            <input
              type="radio"
              name={`question-${question}`}
              checked={chosen === line}
              onChange={() => act({ case: "setLetterLine", value: { question, line } })}
            />
            {words ? told(words) : text.blank}
          </label>
        );
      })}
    </fieldset>
  ));
}

export function Log({ notebook }: PageProps): ReactNode {
  const [text, { name }, { signals, calls }] = [useText(), useWords(), notebook];
  if (signals.length + calls.length === 0) return <p>{text.emptyLog}</p>;
  return (
    <>
      {signals.toReversed().map(({ number, openedMs, reported, facts, note }) => (
        <details key={number} className="silence-document">
          <summary>
            {timeOfDay(openedMs)} {text.signal(number)} {reported && `· ${text.reported}`}
          </summary>
          {facts.map((fact) => (
            <Reading key={fact.tool} fact={fact} />
          ))}
          <Pencil notebook={notebook} about={{ case: "signal", value: number }} wording={note} />
        </details>
      ))}
      {calls.length > 0 && <h3>{text.calls}</h3>}
      {calls.toReversed().map(({ atMs, caller, answered }) => (
        <p key={`${atMs}.${caller}`}>
          {timeOfDay(atMs)} {name(PEOPLE, caller)} {!answered && `· ${text.missed}`}
        </p>
      ))}
    </>
  );
}
