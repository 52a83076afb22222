import { durationFromMs } from "@bufbuild/protobuf/wkt";
import { ClockPlus, Ellipsis, Pencil } from "lucide-react";
import { type ReactNode, useState } from "react";
import { type Score, TableVerdict } from "@/gen/croupier/v1/tournament_state_pb";
import { useAction } from "@/kit";
import { type LiveEvent, MINUTE_MS, namesAt } from "@/tournaments/event";
import { FormDialog } from "@/tournaments/FormDialog";
import { useEventText } from "@/tournaments/messages";
import type { BoardAt } from "@/tournaments/Pairings";
import { cleanScore, gamesToWin, ScoreFields, ScoreWords } from "@/tournaments/Score";
import { Button } from "@/ui";
import { NumberField, ReasonField } from "./fields";
import { useText } from "./messages";
import { manage } from "./service";

interface GameProps {
  event: LiveEvent;
  at: BoardAt;
}

type DialogProps = GameProps & { onClose(): void };

function setResult(
  { event, at }: GameProps,
  score: Score | undefined,
  reason = "",
): Promise<unknown> {
  const value = { at: { round: at.round, table: at.table.table }, board: at.number, score };
  return manage(event, { case: "setResult", value }, reason);
}

/** From the first side's best to the second's: 2–0, 2–1, 1–2, 0–2. */
function wonScores(bestOf: number): Score[] {
  const lost = Array.from({ length: gamesToWin(bestOf) }, (_, games) => games);
  return [
    ...lost.map((secondGames) => ({ ...cleanScore(TableVerdict.FIRST, bestOf), secondGames })),
    ...lost
      .toReversed()
      .map((firstGames) => ({ ...cleanScore(TableVerdict.SECOND, bestOf), firstGames })),
  ];
}

function ResultDialog({ event, at, onClose }: DialogProps): ReactNode {
  const [text, eventText] = [useText(), useEventText()];
  const [score, setScore] = useState(at.board.score);
  const [reason, setReason] = useState("");
  const names = namesAt(event, at.table, at.board);
  const reported = (name: string, report: Score | undefined): ReactNode =>
    report && (
      <p>
        {text.reportOf(name)} <ScoreWords score={report} names={names} />
      </p>
    );
  return (
    <FormDialog
      title={`${eventText.round(at.round)} · ${eventText.tableNumber(at.table.table)}`}
      submit={text.saveResult}
      onSubmit={() => setResult({ event, at }, score, reason)}
      onClose={onClose}
    >
      {reported(names[0], at.board.firstReport)}
      {reported(names[1], at.board.secondReport)}
      <ScoreFields {...{ names, score }} bestOf={event.settings.bestOf} onChange={setScore} />
      <ReasonField value={reason} onChange={setReason} />
    </FormDialog>
  );
}

function ExtensionDialog({ event, at: { round, table }, onClose }: DialogProps): ReactNode {
  const [text, eventText] = [useText(), useEventText()];
  const [minutes, setMinutes] = useState<number | undefined>(5);
  const value = {
    at: { round, table: table.table },
    by: durationFromMs((minutes ?? 0) * MINUTE_MS),
  };
  return (
    <FormDialog
      title={eventText.tableNumber(table.table)}
      submit={text.extend}
      onSubmit={() => manage(event, { case: "extendTable", value })}
      onClose={onClose}
    >
      <NumberField required min={1} label={text.minutes} value={minutes} onChange={setMinutes} />
    </FormDialog>
  );
}

/** On paper, a usual result takes one click. Online it would end a match, so it takes the dialog. */
export function ResultButtons({ event, at }: GameProps): ReactNode {
  const [text, eventText] = [useText(), useEventText()];
  const [dialog, setDialog] = useState<"result" | "extension">();
  const enter = useAction((score: Score) => setResult({ event, at }, score));
  const [first, second] = namesAt(event, at.table, at.board);
  const { paper, bestOf } = event.settings;
  const onClose = (): void => setDialog(undefined);

  function quickButton(score: Score): ReactNode {
    const figure = `${score.firstGames}–${score.secondGames}`;
    const winner = score.verdict === TableVerdict.FIRST ? first : second;
    return (
      <Button
        key={figure}
        small
        aria-label={`${eventText.wins(winner)} (${figure})`}
        busy={enter.pending}
        onClick={() => enter.run(score)}
      >
        {figure}
      </Button>
    );
  }

  return (
    <>
      {at.board.score ? (
        <Button small variant="quiet" icon={Pencil} onClick={() => setDialog("result")}>
          {text.correct}
        </Button>
      ) : (
        <>
          {paper && wonScores(bestOf).map(quickButton)}
          <Button
            small
            icon={paper ? Ellipsis : Pencil}
            aria-label={paper ? text.otherResult : text.saveResult}
            onClick={() => setDialog("result")}
          />
          <Button
            small
            variant="quiet"
            icon={ClockPlus}
            aria-label={text.extend}
            onClick={() => setDialog("extension")}
          />
        </>
      )}
      {dialog === "result" && <ResultDialog {...{ event, at, onClose }} />}
      {dialog === "extension" && <ExtensionDialog {...{ event, at, onClose }} />}
    </>
  );
}
