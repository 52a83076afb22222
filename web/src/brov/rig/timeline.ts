import { noise } from "./curves";
import type { Clip, Motion, Stage } from "./types";

/** Nothing of a repeating part shows for longer than this. */
const MEMORY_MS = 8000;
const PHASES_MS = 3000;

/** One showing of a clip or a part. */
export interface Play {
  clip: Clip;
  start: number;
  /** Of its looks, holds and waves. */
  end: number;
  /** When it is replaced, which stops its tweens too. */
  cut: number;
}

export function isOn({ start, end }: Play, at: number): boolean {
  return start <= at && at < end;
}

/** Every clip and part that has begun by `now`. */
export class Timeline {
  readonly seed: number;
  /** Of two that are on, the later in this list shows. */
  readonly plays: Play[] = [];
  private readonly role: "main" | "mini";

  constructor(
    private readonly motion: Motion,
    stage: Stage,
    readonly now: number,
  ) {
    this.seed = stage.seed ^ stage.target;
    this.role = stage.target === 0 ? "main" : "mini";
    const breathing = { clip: "mini", at: -Math.floor(noise(this.seed, 0, 0) * PHASES_MS) };
    const cues = this.role === "mini" ? [breathing, ...stage.cues] : stage.cues;
    for (const layer of motion.layers) {
      const ofLayer = cues.filter(
        ({ clip, at }) => at <= now && motion.clips[clip]?.layer === layer,
      );
      for (const [index, cue] of ofLayer.entries()) {
        const [clip, cut] = [motion.clips[cue.clip], ofLayer[index + 1]?.at ?? Infinity];
        if (clip) this.add({ clip, start: cue.at, end: cut, cut });
      }
    }
  }

  private add({ clip, start, end, cut }: Play): void {
    if (clip.only && clip.only !== this.role) return;
    if (clip.chance !== null && noise(this.seed, start, 1) >= clip.chance) return;
    if (start > this.now || start >= cut) return;
    const play = { clip, start, end: Math.min(end, start + (clip.lasts ?? Infinity)), cut };
    this.plays.push(play);
    const played = clip.play && this.motion.clips[clip.play];
    for (const part of played ? [played, ...clip.parts] : clip.parts) {
      for (const partStart of this.starts(part, play)) {
        this.add({ ...play, clip: part, start: partStart });
      }
    }
  }

  private starts(part: Clip, within: Play): number[] {
    if (!part.every) return [within.start + part.at];
    const [least, most] = part.every;
    const [period, jitter] = [(least + most) / 2, (most - least) / 2];
    const starts: number[] = [];
    for (
      let slot = Math.floor((this.now - MEMORY_MS) / period);
      slot <= this.now / period;
      slot++
    ) {
      starts.push(Math.floor(slot * period + noise(this.seed, slot, period) * jitter));
    }
    return starts.filter((start) => isOn(within, start));
  }
}
