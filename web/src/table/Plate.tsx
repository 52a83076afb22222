import { type Duration, durationMs, type Timestamp, timestampMs } from "@bufbuild/protobuf/wkt";
import { Hand, HeartCrack, User } from "lucide-react";
import type { ReactNode } from "react";
import type { EmoteId } from "@/gen/croupier/vanguard/v1/intent_pb";
import type { Clock, View } from "@/gen/croupier/vanguard/v1/view_pb";
import { minutesAndSeconds, useServerTime } from "@/kit";
import { cosmeticLook } from "@/progress/looks";
import { Badge, classes } from "@/ui";
import type { Line } from "./chronicle";
import { useText } from "./messages";
import { useScene } from "./scene";

/** The rope is whole until this little of the turn's time is left. */
const ROPE_MS = 30_000;

/** A running clock has deadlines, each of which begins to near only when the one before has passed. */
function timeLeft(clock: Clock, now: number): { turnMs: number; bankMs: number } {
  const between = (start?: Timestamp, end?: Timestamp, stopped?: Duration): number => {
    if (!end) return stopped ? durationMs(stopped) : 0;
    return Math.max(0, timestampMs(end) - Math.max(now, start ? timestampMs(start) : 0));
  };
  return {
    turnMs: between(clock.pauseEndsAt, clock.turnTimeEndsAt, clock.turnTimeLeft),
    bankMs: between(clock.turnTimeEndsAt, clock.bankEndsAt, clock.bankLeft),
  };
}

function Time({ clock, now }: { clock: Clock; now: number }): ReactNode {
  const text = useText();
  const { turnMs, bankMs } = timeLeft(clock, now);
  const isRunning = clock.bankEndsAt !== undefined;
  return (
    <div className={classes("table-time", isRunning && "running", turnMs < ROPE_MS && "short")}>
      <b role="timer" aria-label={text.turnTime} title={text.turnTime}>
        {minutesAndSeconds(turnMs)}
      </b>
      <span>
        {text.bank} {minutesAndSeconds(bankMs)}
      </span>
      <progress max={ROPE_MS} value={Math.min(turnMs, ROPE_MS)} aria-hidden />
      {clock.paused && <Badge tone="info">{text.paused}</Badge>}
      {clock.returnBy && (
        <Badge tone="bad">{text.away(minutesAndSeconds(timestampMs(clock.returnBy) - now))}</Badge>
      )}
    </div>
  );
}

function LiveTime({ clock }: { clock: Clock }): ReactNode {
  return <Time clock={clock} now={useServerTime()} />;
}

function Avatar({
  cosmetics: { avatar, frame } = {},
}: {
  cosmetics?: Record<string, string>;
}): ReactNode {
  if (!avatar && !frame) return null;
  const { icon: Icon, colour } = avatar ? cosmeticLook(avatar) : { icon: User, colour: undefined };
  const style = { color: colour, borderColor: frame && cosmeticLook(frame).colour };
  return <Icon className="table-avatar" style={style} aria-hidden />;
}

interface PlateProps {
  seat: number;
  view: View;
  clock: Clock | undefined;
  /** For a replay, whose clocks stand still. */
  atMs?: number;
  log: Line[];
}

/** A player's name, time and counts. */
export function Plate({ seat, view, clock, atMs, log }: PlateProps): ReactNode {
  const [text, { playerName, nearSeat, participants }] = [useText(), useScene()];
  const side = view.sides[seat];
  if (!side) return null;
  const emoteAt = log.findLastIndex((line) => line.kind === "emote" && line.seat === seat);
  const emote = log[emoteAt];
  return (
    <section
      className={classes(
        "table-plate",
        seat === nearSeat ? "near" : "far",
        seat === view.turnSeat && "on-turn",
      )}
      aria-label={playerName(seat)}
    >
      <h2>
        <Avatar cosmetics={participants[seat]?.cosmetics} />
        <bdi>{playerName(seat)}</bdi>
      </h2>
      <p>
        <span title={text.zones.damage}>
          <HeartCrack aria-label={text.zones.damage} />
          {side.faceUpDamage.length + side.faceDownDamageIds.length}
        </span>
        <span title={text.zones.hand}>
          <Hand aria-label={text.zones.hand} />
          {side.handSize}
        </span>
      </p>
      {clock && (atMs ? <Time clock={clock} now={atMs} /> : <LiveTime clock={clock} />)}
      {emote?.kind === "emote" && !atMs && (
        <span key={emoteAt} className="table-emote" data-only-fades aria-hidden>
          {text.emotes[emote.value as EmoteId]}
        </span>
      )}
    </section>
  );
}
