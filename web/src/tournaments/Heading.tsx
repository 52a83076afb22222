import { Trophy } from "lucide-react";
import type { ReactNode } from "react";
import { type Tournament, TournamentStage } from "@/gen/croupier/v1/tournament_state_pb";
import { minutesAndSeconds, useFormat, useServerTime } from "@/kit";
import { Badge, classes, type Tone } from "@/ui";
import { type LiveEvent, MINUTE_MS, nameOf } from "./event";
import { useEventText } from "./messages";

const HOUR_MS = 60 * MINUTE_MS;
const URGENT_MS = 5 * MINUTE_MS;
const STAGE_TONES: Partial<Record<TournamentStage, Tone>> = {
  [TournamentStage.REGISTRATION]: "info",
  [TournamentStage.PAIRED]: "gold",
  [TournamentStage.PLAYING]: "good",
  [TournamentStage.CANCELLED]: "bad",
};

export function EventBadges({ tournament }: { tournament: Tournament }): ReactNode {
  const text = useEventText();
  const { stage, settings, sanctioned } = tournament;
  return (
    <span className="row event-badges">
      <Badge tone={STAGE_TONES[stage]}>{text.stages[stage]}</Badge>
      <Badge>{settings?.paper ? text.onPaper : text.online}</Badge>
      {settings?.squads && <Badge>{text.squads}</Badge>}
      {sanctioned && <Badge tone="gold">{text.sanctioned}</Badge>}
    </span>
  );
}

/** "Round 2 of 4" or "Final" while one is on, and otherwise the stage. */
export function useHeadline({ tournament: { stage, swissRounds }, round }: LiveEvent): string {
  const text = useEventText();
  const isOn = stage === TournamentStage.PAIRED || stage === TournamentStage.PLAYING;
  if (!round || !isOn) return text.stages[stage];
  return round.cut ? text.cutRound(round.tables.length) : text.roundOf(round.round, swissRounds);
}

/** The time by which the event's deadlines are told, anew each second. */
export function useEventTime(event: LiveEvent): number {
  useServerTime();
  return Date.now() + event.clockOffsetMs;
}

function countdown(ms: number): string {
  const seconds = Math.ceil(ms / 1000) * 1000;
  if (seconds < HOUR_MS) return minutesAndSeconds(ms);
  return `${Math.floor(seconds / HOUR_MS)}:${minutesAndSeconds(seconds % HOUR_MS).padStart(5, "0")}`;
}

export function RoundClock({ event }: { event: LiveEvent }): ReactNode {
  const [text, format, now] = [useEventText(), useFormat(), useEventTime(event)];
  const { stage, stageEndsAtMs, pausedAtMs } = event.tournament;
  const left = Number(stageEndsAtMs) - (Number(pausedAtMs) || now);
  const isPlaying = stage === TournamentStage.PLAYING;
  // A break that has run out only waits for the organizer.
  if (!stageEndsAtMs || (left <= 0 && !isPlaying)) return null;

  function label(): string {
    if (pausedAtMs) return text.paused;
    if (isPlaying) return left < 0 ? text.overtime : text.timeLeft;
    return stage === TournamentStage.CLOSING ? text.endsIn : text.startsIn;
  }
  if (left > 48 * HOUR_MS) return <strong>{format.dateTime(stageEndsAtMs)}</strong>;
  return (
    <div className={classes("round-clock", isPlaying && left < URGENT_MS && "urgent")} role="timer">
      <small>{label()}</small>
      <strong>{left < 0 ? `+${countdown(-left)}` : countdown(left)}</strong>
    </div>
  );
}

export function Champion({ event }: { event: LiveEvent }): ReactNode {
  const text = useEventText();
  const [first] = event.standings;
  if (!first || event.tournament.stage !== TournamentStage.FINISHED) return null;
  return (
    <strong className="event-champion">
      <Trophy role="img" aria-label={text.champion} />
      {nameOf(event, first.entrantId)}
    </strong>
  );
}
