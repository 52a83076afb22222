import { Flag, Pause, Play, Shuffle } from "lucide-react";
import { type ReactNode, useState } from "react";
import { TournamentStage } from "@/gen/croupier/v1/tournament_state_pb";
import { useAction } from "@/kit";
import { isCheckedIn } from "@/tournaments/Entrants";
import { isOver, type LiveEvent } from "@/tournaments/event";
import { Champion, RoundClock, useHeadline } from "@/tournaments/Heading";
import { Button, ConfirmDialog } from "@/ui";
import { useText } from "./messages";
import { manage, type Ruling } from "./service";

interface Tally {
  done: number;
  all: number;
}

function checkIns(event: LiveEvent): Tally {
  return {
    done: [...event.entrants.values()].filter(isCheckedIn).length,
    all: event.entrants.size,
  };
}

function results({ round }: LiveEvent): Tally {
  const played = round?.tables.filter(({ second }) => second !== 0) ?? [];
  return { done: played.filter(({ score }) => score).length, all: played.length };
}

function isLastRound({ round, tournament }: LiveEvent): boolean {
  if (round?.cut) return round.tables.length === 1;
  return tournament.round >= tournament.swissRounds && tournament.cut === 0;
}

export function FinishButton({
  event,
  primary,
  disabled,
}: {
  event: LiveEvent;
  primary?: boolean;
  disabled?: boolean;
}): ReactNode {
  const text = useText();
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <Button
        variant={primary ? "primary" : undefined}
        icon={Flag}
        disabled={disabled}
        onClick={() => setAsking(true)}
      >
        {text.finish}
      </Button>
      {isAsking && (
        <ConfirmDialog
          title={text.finish}
          confirm={text.finish}
          onConfirm={() => manage(event, { case: "finish", value: {} })}
          onClose={() => setAsking(false)}
        >
          <p>{text.finishHint}</p>
        </ConfirmDialog>
      )}
    </>
  );
}

function FirstPairing({ event }: { event: LiveEvent }): ReactNode {
  const text = useText();
  const [isAsking, setAsking] = useState(false);
  const { done, all } = checkIns(event);
  const pair = (): Promise<unknown> => manage(event, { case: "pairRound", value: 1 });
  const pairAll = useAction(pair);
  return (
    <>
      <Button
        variant="primary"
        icon={Shuffle}
        disabled={done < 2}
        busy={pairAll.pending}
        onClick={() => (done < all ? setAsking(true) : pairAll.run())}
      >
        {text.pairRound(1)}
      </Button>
      {isAsking && (
        <ConfirmDialog
          title={text.leftOutTitle}
          confirm={text.pairRound(1)}
          onConfirm={pair}
          onClose={() => setAsking(false)}
        >
          <p>{text.leftOut(all - done)}</p>
        </ConfirmDialog>
      )}
    </>
  );
}

function NextStep({ event }: { event: LiveEvent }): ReactNode {
  const text = useText();
  const step = useAction((ruling: Ruling) => manage(event, ruling));
  const { stage, round, swissRounds } = event.tournament;
  const { done, all } = results(event);

  if (stage === TournamentStage.REGISTRATION) return <FirstPairing event={event} />;
  if (stage === TournamentStage.PAIRED) {
    return (
      <>
        <Button
          icon={Shuffle}
          busy={step.pending}
          onClick={() => step.run({ case: "pairRound", value: round })}
        >
          {text.pairAgain}
        </Button>
        <Button
          variant="primary"
          icon={Play}
          busy={step.pending}
          onClick={() => step.run({ case: "startRound", value: round })}
        >
          {text.startRound}
        </Button>
      </>
    );
  }
  if (stage === TournamentStage.CLOSING || isLastRound(event))
    return <FinishButton primary event={event} disabled={done < all} />;
  const pairCut = event.round?.cut ? text.pairNextCut : text.pairCut;
  return (
    <Button
      variant="primary"
      icon={Shuffle}
      disabled={done < all}
      busy={step.pending}
      onClick={() => step.run({ case: "pairRound", value: round + 1 })}
    >
      {round < swissRounds && !event.round?.cut ? text.pairRound(round + 1) : pairCut}
    </Button>
  );
}

function PauseButton({ event }: { event: LiveEvent }): ReactNode {
  const text = useText();
  const isPaused = event.tournament.pausedAtMs > 0n;
  const toggle = useAction(() => manage(event, { case: "pause", value: !isPaused }));
  if (!isPaused && !event.tournament.stageEndsAtMs) return null;
  return (
    <Button icon={isPaused ? Play : Pause} busy={toggle.pending} onClick={() => toggle.run()}>
      {isPaused ? text.resume : text.pause}
    </Button>
  );
}

/** Where the event stands, its clock, and for the organizer the next step. */
export function Controls({ event, mayStep }: { event: LiveEvent; mayStep: boolean }): ReactNode {
  const [text, headline] = [useText(), useHeadline(event)];
  const { stage, stageEndsAtMs } = event.tournament;
  const [entered, played] = [checkIns(event), results(event)];
  const states: Partial<Record<TournamentStage, string>> = {
    [TournamentStage.REGISTRATION]: text.checkedIn(entered.done, entered.all),
    [TournamentStage.PAIRED]: text.checkTables,
    [TournamentStage.PLAYING]: text.resultsIn(played.done, played.all),
  };
  return (
    <div className="panel event-status desk-controls">
      <div>
        <h2>{headline}</h2>
        <p>{states[stage]}</p>
        {!event.settings.manual && stageEndsAtMs > 0n && (
          <small className="muted">{text.byItself}</small>
        )}
      </div>
      <RoundClock event={event} />
      <Champion event={event} />
      {mayStep && !isOver(event) && (
        <div className="row">
          <PauseButton event={event} />
          <NextStep event={event} />
        </div>
      )}
    </div>
  );
}
