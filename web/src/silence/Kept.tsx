/** What outlasts a shift: its saves, and the archive. */

import { type ReactNode, useState } from "react";
import { useNavigate } from "react-router";
import { CatalogueService } from "@/gen/croupier/v1/catalogue_pb";
import { type Checkpoint, RunService } from "@/gen/croupier/v1/run_pb";
import { client, pack, unpack, useAction, useFormat, useLoad } from "@/kit";
import { ConfirmDialog, Loaded } from "@/ui";
import { useText } from "./messages";
import { DocumentText } from "./Notebook";
import { ACTS, MODES, useWords } from "./names";
import { AnswerSchema, EndingSchema, type Profile, QuerySchema, SaveSchema } from "./schema";
import { GAME_ID, timeOfDay } from "./shift";

const ENDINGS = EndingSchema.values.filter(({ number }) => number > 0).length;

export function Saves({ matchId }: { matchId: string | undefined }): ReactNode {
  const [text, navigate] = [useText(), useNavigate()];
  const saves = useLoad(() => client(RunService).listCheckpoints({ game: GAME_ID }), []);
  const [wanted, setWanted] = useState<string>();

  async function load(name: string): Promise<void> {
    const request = { game: GAME_ID, name, abandonMatchId: matchId };
    await navigate(`/silence/${(await client(RunService).loadCheckpoint(request)).matchId}`);
  }

  const loadAtOnce = useAction(load);
  return (
    <section className="silence-panel" aria-label={text.saves}>
      <h2>{text.saves}</h2>
      <Loaded load={saves}>
        {({ checkpoints }) => (
          <ul className="plain-list silence-saves">
            {checkpoints.length === 0 && <li className="faint">{text.noSaves}</li>}
            {checkpoints.map((save) => (
              <SaveRow key={save.name} save={save} onLoad={matchId ? setWanted : loadAtOnce.run} />
            ))}
          </ul>
        )}
      </Loaded>
      {wanted && (
        <ConfirmDialog
          title={text.abandon}
          confirm={text.load}
          onConfirm={() => load(wanted)}
          onClose={() => setWanted(undefined)}
        >
          {text.abandonWarning}
        </ConfirmDialog>
      )}
    </section>
  );
}

function SaveRow({ save, onLoad }: { save: Checkpoint; onLoad(name: string): void }): ReactNode {
  const [text, { name }, format] = [useText(), useWords(), useFormat()];
  const { act, mode, gameMs } = unpack(SaveSchema, save.summary);
  const slot = /^slot_(\d)$/.exec(save.name)?.[1];
  const checkpoint = save.name === "last_choice" ? text.lastChoice : name(ACTS, act);
  return (
    <li>
      <span>
        <b>{slot ? text.slot(slot) : checkpoint}</b> {timeOfDay(gameMs)}{" "}
        <span className="faint">
          {name(MODES, mode)}, {format.dateTime(save.savedAtMs)}
        </span>
      </span>
      <button
        type="button"
        className="silence-key"
        disabled={save.closed !== undefined}
        onClick={() => onLoad(save.name)}
      >
        {save.closed?.reason === "NO_ENDING_YET" ? text.afterAnEnding : text.load}
      </button>
    </li>
  );
}

export function Archive({ profile }: { profile: Profile }): ReactNode {
  const [text, { told }] = [useText(), useWords()];
  const archive = useLoad(async () => {
    const query = pack(QuerySchema, { archive: profile });
    const { answer } = await client(CatalogueService).consult({ game: GAME_ID, query });
    const { book } = unpack(AnswerSchema, answer);
    return book.case === "archive" ? book.value : undefined;
  }, [profile]);
  return (
    <Loaded load={archive}>
      {(kept) =>
        kept && (
          <section className="silence-paper silence-sheet" aria-label={text.archive}>
            <h3>
              {text.endings}: {text.outOf(kept.endings.length, ENDINGS)}
            </h3>
            {kept.endings.length > 0 && (
              <p>{kept.endings.map(({ title }) => told(title)).join(" · ")}</p>
            )}
            <h3>
              {text.archive}: {text.outOf(kept.documents.length, kept.documentsInAll)}
            </h3>
            {kept.documents.length === 0 && <p>{text.emptyArchive}</p>}
            {kept.documents.map((document) => (
              <details key={document.id} className="silence-document">
                <summary>{told(document.title)}</summary>
                <DocumentText document={document} />
                {document.comment !== undefined && <i>{told(kept.wordings[document.comment])}</i>}
              </details>
            ))}
          </section>
        )
      }
    </Loaded>
  );
}
