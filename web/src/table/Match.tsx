import { type ReactNode, useEffect, useMemo, useState } from "react";
import { useParams } from "react-router";
import { useCatalogue } from "@/cards";
import type { View } from "@/gen/croupier/vanguard/v1/view_pb";
import { useIsTabVisible, useLatest, useSeat } from "@/kit";
import { markSeated } from "@/play/seating";
import { Button, ErrorNotice, LinkButton, Loading, SeatNotice, useTitle } from "@/ui";
import { HANDS_OFF, PointerContext, useControls } from "./controls";
import { Director } from "./director";
import { SCHEMAS, type VanguardSeat } from "./game";
import { LessonPanel } from "./LessonPanel";
import { MatchMenu } from "./MatchMenu";
import { useMatchCards } from "./matchCards";
import { useText } from "./messages";
import { PromptBar } from "./PromptBar";
import { usePromptText } from "./promptMessages";
import { Result } from "./Result";
import { SceneContext } from "./scene";
import { Table } from "./Table";

/** A player whose tab is hidden thinks on their pause budget, while it lasts. */
function usePauseWhileHidden(seat: VanguardSeat): void {
  const [paused, latest] = [!useIsTabVisible(), useLatest(seat)];
  useEffect(() => {
    const { view, outcome, send } = latest.current;
    if (view?.seat === undefined || outcome || view.sides[view.seat]?.clock?.paused === paused)
      return;
    // A refusal only means that the budget is spent.
    send({ action: { case: "pause", value: { paused } } }).catch(console.warn);
  }, [paused, latest]);
}

interface PlayProps {
  matchId: string;
  seat: VanguardSeat;
  director: Director;
  view: View;
}

function Play({ matchId, seat, director, view }: PlayProps): ReactNode {
  const [text, promptText] = [useText(), usePromptText()];
  const { log, spotlight, promptId, outcome, isBehind } = director.showing.use();
  // A prompt waits until the table shows what it is about.
  const controls = useControls(seat, view, seat.prompt?.id === promptId ? seat.prompt : undefined);
  const [isResultClosed, setResultClosed] = useState(false);
  usePauseWhileHidden(seat);
  useTitle(controls ? promptText.yourMove : "Vanguard");

  const waitingText = isBehind ? text.catchingUp : text.waiting;
  const idleText = seat.seat === undefined ? text.spectating : waitingText;
  const idleBar = (
    <div className="table-bar">
      <p className="muted">{outcome ? text.over : idleText}</p>
      {isBehind && <Button onClick={director.skip}>{text.skip}</Button>}
      {outcome && <Button onClick={() => setResultClosed(false)}>{text.showResult}</Button>}
    </div>
  );
  return (
    <PointerContext value={controls ?? HANDS_OFF}>
      <Table
        {...{ view, log, spotlight }}
        clocks={seat.outcome || view.lesson ? undefined : seat.view}
        backTo="/"
        menu={<MatchMenu seat={seat} />}
        lesson={view.lesson && <LessonPanel lesson={view.lesson} seat={seat} />}
      >
        {controls ? <PromptBar {...{ seat, view, controls }} /> : idleBar}
      </Table>
      {outcome && !isResultClosed && (
        <Result {...{ matchId, outcome }} seat={seat.seat} onClose={() => setResultClosed(true)} />
      )}
    </PointerContext>
  );
}

function Sitting({ matchId }: { matchId: string }): ReactNode {
  const text = useText();
  const [director] = useState(() => new Director(matchId));
  const seat = useSeat(SCHEMAS, matchId, director.add);
  const { view } = director.showing.use();
  const cards = useCatalogue();
  const catalogue = useMatchCards(seat, cards.data);
  const { participants, seat: nearSeat = 0 } = seat;
  const scene = useMemo(
    () => catalogue && { catalogue, participants, nearSeat },
    [catalogue, participants, nearSeat],
  );

  useEffect(() => {
    if (seat.seat !== undefined) markSeated(matchId);
  }, [matchId, seat.seat]);
  useEffect(() => {
    addEventListener("pagehide", director.saveLog);
    return () => {
      removeEventListener("pagehide", director.saveLog);
      director.saveLog();
    };
  }, [director]);

  return (
    <>
      {scene && view ? (
        <SceneContext value={scene}>
          <Play {...{ matchId, seat, director, view }} />
        </SceneContext>
      ) : (
        <main className="table-waiting">
          {seat.outcome && !seat.view && <p>{text.over}</p>}
          {seat.status !== "failed" && !cards.error && !seat.outcome && <Loading />}
          <ErrorNotice error={cards.error} onRetry={cards.reload} />
          <LinkButton to="/">{text.lobby}</LinkButton>
        </main>
      )}
      <SeatNotice seat={seat} />
    </>
  );
}

export default function Match(): ReactNode {
  const { matchId = "" } = useParams();
  return <Sitting key={matchId} matchId={matchId} />;
}
