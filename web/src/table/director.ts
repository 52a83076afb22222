import type { Outcome } from "@/gen/croupier/v1/match_pb";
import type { View } from "@/gen/croupier/vanguard/v1/view_pb";
import { preference, type Shared, shared } from "@/kit";
import { Chronicle, type Line } from "./chronicle";
import type { VanguardStep } from "./game";

export const SPEEDS = ["normal", "fast", "instant"] as const;
const prefersStillness = matchMedia("(prefers-reduced-motion: reduce)").matches;
export const speed = preference("speed", SPEEDS, prefersStillness ? "instant" : "normal");

const PACE = { normal: 1, fast: 0.4, instant: 0 };
const LESSON_HOLD_MS = 2200;
/** How long the table dwells on a line. Those without an entry go by with their neighbours. */
const HOLDS_MS: Partial<Record<Line["kind"], number>> = {
  turn: 800,
  rides: 900,
  calls: 650,
  attacks: 900,
  guards: 650,
  intercepts: 650,
  ability: 1200,
  reveals: 1100,
  driveChecks: 1100,
  damageChecks: 1100,
  trigger: 700,
  hits: 700,
  misses: 800,
};
/** A player needs no time to take in what they did themselves. */
const OWN_DOING: Line["kind"][] = ["rides", "calls", "attacks", "guards", "intercepts", "ability"];
/** Further behind than this, the player's clock matters more than the show. */
const BACKLOG_MAX = 16;
const LOG_LINES_MAX = 1000;
const SAVED_LOG_KEY = "croupier.log.1";

/** What the table shows now. It trails the server while the opponent's moves play out. */
export interface Showing {
  view?: View;
  promptId?: number;
  outcome?: Outcome;
  log: Line[];
  spotlight?: Line;
  isBehind: boolean;
}

interface Frame {
  lines: Line[];
  spotlight?: Line;
  holdMs: number;
  /** On an update's last frame. */
  step?: VanguardStep;
}

/** Shows updates one notable event at a time, strictly in order. */
export class Director {
  readonly showing: Shared<Showing>;
  private readonly chronicle = new Chronicle();
  private backlog: Frame[] = [];
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly matchId: string) {
    this.showing = shared<Showing>({ log: savedLog(matchId), isBehind: false });
  }

  add = (step: VanguardStep): void => {
    const lines = this.chronicle.read(step);
    const last = this.showing.get().log.at(-1);
    if (step.resync && last && last.kind !== "gap") lines.push({ kind: "gap" });
    this.backlog.push(...framesOf(step, lines, step.view?.seat ?? this.showing.get().view?.seat));

    const mustCatchUp = step.resync || document.hidden || this.backlog.length > BACKLOG_MAX;
    if (mustCatchUp || speed.get() === "instant") this.skip();
    else if (this.timer === undefined) this.advance();
    else this.showing.set({ ...this.showing.get(), isBehind: true });
  };

  skip = (): void => {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.show(this.backlog.splice(0), undefined);
  };

  /** A resync brings no events, so this is how the log outlasts a reload. */
  saveLog = (): void => {
    const log = [...this.showing.get().log, ...this.backlog.flatMap((frame) => frame.lines)];
    sessionStorage.setItem(SAVED_LOG_KEY, JSON.stringify({ matchId: this.matchId, log }));
  };

  private advance(): void {
    const frame = this.backlog.shift();
    this.show(frame ? [frame] : [], frame?.spotlight);
    const holdMs = (frame?.holdMs ?? 0) * PACE[speed.get()];
    this.timer = frame && setTimeout(() => this.advance(), holdMs);
  }

  private show(frames: Frame[], spotlight: Line | undefined): void {
    const next = { ...this.showing.get(), spotlight, isBehind: this.backlog.length > 0 };
    for (const { lines, step } of frames) {
      if (lines.length > 0) next.log = [...next.log, ...lines].slice(-LOG_LINES_MAX);
      if (step?.view) [next.view, next.promptId] = [step.view, step.prompt?.id];
      next.outcome ??= step?.outcome;
    }
    this.showing.set(next);
  }
}

function framesOf(step: VanguardStep, lines: Line[], ownSeat: number | undefined): Frame[] {
  let frame: Frame = { lines: [], holdMs: 0 };
  const frames = [frame];
  for (const line of lines) {
    const holdMs = line.seat === ownSeat && OWN_DOING.includes(line.kind) ? 0 : HOLDS_MS[line.kind];
    if (holdMs && frame.spotlight) {
      frame = { lines: [], holdMs: 0 };
      frames.push(frame);
    }
    if (holdMs) [frame.spotlight, frame.holdMs] = [line, holdMs];
    // The teacher moves on by itself, sooner than its words can be read.
    if (line.kind === "lesson" && !step.prompt) frame.holdMs = LESSON_HOLD_MS;
    frame.lines.push(line);
  }
  frame.step = step;
  return frames;
}

function savedLog(matchId: string): Line[] {
  const saved = JSON.parse(sessionStorage.getItem(SAVED_LOG_KEY) ?? "{}");
  return saved.matchId === matchId ? saved.log : [];
}
