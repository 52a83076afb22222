import { Gavel, Swords } from "lucide-react";
import { type ReactNode, useState } from "react";
import {
  BoardState,
  type Score,
  type TournamentBoard,
  TournamentStage,
  type TournamentTable,
} from "@/gen/croupier/v1/tournament_state_pb";
import { useAction } from "@/kit";
import { Button, LinkButton, Notice, TextField } from "@/ui";
import { type LiveEvent, type Names, namesAt, type Place } from "./event";
import { FormDialog } from "./FormDialog";
import { tournaments } from "./Live";
import { useEventText } from "./messages";
import { usePlayerText } from "./playerMessages";
import { ScoreFields, ScoreWords } from "./Score";
import { SquadOrder } from "./SquadOrder";

const NOTE_CHARS_MAX = 200;

interface ReportProps {
  event: LiveEvent;
  board: TournamentBoard;
  names: Names;
  isFirst: boolean;
}

function Report({ event, board, names, isFirst }: ReportProps): ReactNode {
  const text = usePlayerText();
  const reports = [board.firstReport, board.secondReport];
  const [own, theirs] = isFirst ? reports : reports.toReversed();
  const [isOpen, setOpen] = useState(false);
  const [score, setScore] = useState(own);
  const send = (reported?: Score): Promise<unknown> =>
    tournaments.reportResult({
      tournamentId: event.id,
      round: event.tournament.round,
      score: reported,
    });
  const agree = useAction(send);
  return (
    <>
      {board.state === BoardState.DISPUTED && <Notice tone="bad">{text.disputeHint}</Notice>}
      {own && (
        <p>
          {text.youReported} <ScoreWords score={own} names={names} />
        </p>
      )}
      {theirs && (
        <p>
          {text.theyReported} <ScoreWords score={theirs} names={names} />
        </p>
      )}
      <div className="row">
        {theirs && (
          <Button variant="primary" busy={agree.pending} onClick={() => agree.run(theirs)}>
            {text.confirm}
          </Button>
        )}
        <Button variant={own || theirs ? undefined : "primary"} onClick={() => setOpen(true)}>
          {text.report}
        </Button>
      </div>
      {isOpen && (
        <FormDialog
          title={text.report}
          submit={text.report}
          onSubmit={() => send(score)}
          onClose={() => setOpen(false)}
        >
          <ScoreFields {...{ names, score }} bestOf={event.settings.bestOf} onChange={setScore} />
          <small className="muted">{text.reportHint}</small>
        </FormDialog>
      )}
    </>
  );
}

function JudgeCall({ event, table }: { event: LiveEvent; table: TournamentTable }): ReactNode {
  const [text, eventText] = [usePlayerText(), useEventText()];
  const [note, setNote] = useState<string>();
  return (
    <>
      <Button icon={Gavel} disabled={table.judgeCalled} onClick={() => setNote("")}>
        {table.judgeCalled ? eventText.judgeCalled : text.callJudge}
      </Button>
      {note !== undefined && (
        <FormDialog
          title={text.callJudge}
          submit={text.callJudge}
          onSubmit={() => tournaments.callJudge({ tournamentId: event.id, note })}
          onClose={() => setNote(undefined)}
        >
          <TextField label={text.note} maxLength={NOTE_CHARS_MAX} value={note} onChange={setNote} />
        </FormDialog>
      )}
    </>
  );
}

interface OwnTableProps {
  event: LiveEvent;
  place: Place;
  table: TournamentTable;
}

export function OwnTable({ event, place: { entrant, member }, table }: OwnTableProps): ReactNode {
  const [text, eventText] = [usePlayerText(), useEventText()];
  if (!table.second) return <Notice tone="good">{text.byeHint}</Notice>;
  const isFirst = table.first === entrant.entrantId;
  const board = table.boards.find(
    (game) => (isFirst ? game.firstMember : game.secondMember) === member,
  );
  const names = namesAt(event, table, board);
  const isChoosingOrder =
    event.settings.squads && member === 0 && event.tournament.stage === TournamentStage.PAIRED;
  return (
    <>
      <div className="row spread">
        <p className="own-table">
          <strong>{eventText.tableNumber(table.table)}</strong>{" "}
          {text.against(names[isFirst ? 1 : 0])}
        </p>
        <JudgeCall {...{ event, table }} />
      </div>
      {isChoosingOrder && (
        <SquadOrder
          event={event}
          squad={entrant}
          opponents={event.entrants.get(isFirst ? table.second : table.first)}
        />
      )}
      {board?.score && (
        <p>
          {eventText.result}: <ScoreWords score={board.score} names={names} />
        </p>
      )}
      {board && !board.score && event.settings.paper && (
        <Report {...{ event, board, names, isFirst }} />
      )}
      {board?.matchId && !board.score && (
        <LinkButton variant="primary" icon={Swords} to={`/match/${board.matchId}`}>
          {text.toMatch}
        </LinkButton>
      )}
    </>
  );
}
