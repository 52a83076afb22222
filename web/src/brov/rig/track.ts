import { CURVES, clamp, glideFor, noise, waveAfter } from "./curves";
import { isOn, type Play, type Timeline } from "./timeline";
import type { Glance, Glide, Key, Param } from "./types";

const FADE_MS: [number, number] = [200, 200];
const USUAL_GLIDE: Glide = { base: 0.0008 };
const BEGINNING = -1e6;

/** A stretch of the glide over which its target stays the same. */
interface Leg {
  start: number;
  target: number;
  gap: number;
  speed: number;
}

interface Tween {
  keys: Key[];
  from: number;
  start: number;
  stop: number;
}

function tweenAt({ keys, from, start }: Tween, at: number): number {
  let [value, elapsed] = [from, at - start];
  for (const [target, ms, curve] of keys) {
    if (elapsed < ms) return value + (target - value) * CURVES[curve](elapsed / ms);
    [value, elapsed] = [target, elapsed - ms];
  }
  return value;
}

/** One parameter's value: a glide towards its targets, plus waves, overridden by tweens. */
export class Track {
  private readonly legs: [Leg, ...Leg[]];

  constructor(
    private readonly name: string,
    private readonly param: Param,
    private readonly timeline: Timeline,
    cursor: Glance[],
  ) {
    this.legs = [{ start: BEGINNING, target: param.rest, gap: 0, speed: 0 }];
    const glances = param.gaze ? cursor : [];
    const plays = timeline.plays.filter(({ clip }) => name in clip.hold || name in clip.kicks);
    const moments = new Set(plays.flatMap(({ start, end }) => [start, end]));
    for (const { at } of glances) moments.add(at);
    for (const start of [...moments].filter((at) => at <= timeline.now).sort((a, b) => a - b)) {
      const target = this.target(plays, glances, start);
      const starting = plays.filter((play) => play.start === start);
      const kick = starting.reduce((sum, { clip }) => sum + (clip.kicks[name] ?? 0), 0);
      if (kick === 0 && this.legs.at(-1)?.target === target) continue;
      const [value, speed] = this.glide(start);
      this.legs.push({ start, target, gap: value - target, speed: speed + kick });
    }
  }

  value(): number {
    const { plays, now } = this.timeline;
    const tweened = plays.filter(({ clip }) => this.name in clip.tweens);
    let latest: Tween | undefined;
    for (const { clip, start, cut } of tweened.sort((a, b) => a.start - b.start)) {
      const keys = clip.tweens[this.name] ?? [];
      const stop = Math.min(cut, start + keys.reduce((sum, [, ms]) => sum + ms, 0));
      latest = { keys, from: this.under(latest, start), start, stop };
    }
    return clamp(this.under(latest, now) + this.waves(now, true), ...this.param.range);
  }

  /** Once a tween stops, the value makes its way back to where it would have been without it. */
  private under(tween: Tween | undefined, at: number): number {
    const untweened = (time: number): number => this.glide(time)[0] + this.waves(time, false);
    if (!tween) return untweened(at);
    if (at <= tween.stop) return tweenAt(tween, at);
    const gap = tweenAt(tween, tween.stop) - untweened(tween.stop);
    return untweened(at) + glideFor(USUAL_GLIDE, gap, 0, at - tween.stop)[0];
  }

  private target(plays: Play[], cursor: Glance[], at: number): number {
    const holder = plays.findLast((play) => isOn(play, at) && this.name in play.clip.hold);
    if (holder) {
      const scatter = 2 * noise(this.timeline.seed, holder.start, this.name.length) - 1;
      return (holder.clip.hold[this.name] ?? 0) * (holder.clip.scatter ? scatter : 1);
    }
    const { x, y } = cursor.findLast((glance) => glance.at <= at) ?? { x: 0, y: 0 };
    const [byX, byY] = this.param.gaze ?? [0, 0];
    return this.param.rest + (x * byX + y * byY);
  }

  /** The value and its speed. */
  private glide(at: number): [number, number] {
    const leg = this.legs.findLast(({ start }) => start <= at) ?? this.legs[0];
    const [gap, speed] = glideFor(this.param.glide, leg.gap, leg.speed, at - leg.start);
    return [leg.target + gap, speed];
  }

  private waves(at: number, onTop: boolean): number {
    let sum = 0;
    for (const { clip, start, end } of this.timeline.plays) {
      const wave = clip.waves[this.name];
      if (!wave || clip.on_top !== onTop) continue;
      const [fadeIn, fadeOut] = clip.fade ?? FADE_MS;
      const come = clamp((Math.min(at, end) - start) / fadeIn, 0, 1);
      const gone = clamp((at - end) / fadeOut, 0, 1);
      sum += come * (1 - gone) * waveAfter(wave, (at - start) / 1000);
    }
    return sum;
  }
}
