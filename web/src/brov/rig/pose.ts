/** The evaluator. It follows engines/brov/src/motion, whose vectors it is tested against. */

import { Clip, type Cue, Outfit } from "@/gen/croupier/brov/v1/character_pb";
import { noise } from "./curves";
import { isOn, Timeline } from "./timeline";
import { Track } from "./track";
import type { Motion, Particle, Pose, Stage, Values } from "./types";

const PARTICLE_GAP_MS = 140;

export function cuesOf(
  cues: Pick<Cue, "clip" | "target" | "atMs" | "outfit">[],
  target: number,
): Stage["cues"] {
  return cues
    .filter((cue) => cue.target === target)
    .map(({ clip, atMs, outfit }) => ({
      clip: Clip[clip]?.toLowerCase() ?? "",
      at: Number(atMs),
      outfit: Outfit[outfit]?.toLowerCase() ?? "",
    }));
}

export function poseAt(motion: Motion, stage: Stage, now: number): Pose {
  const timeline = new Timeline(motion, stage, now);
  const values: Values = { clock: (now / 1000) % (2 * Math.PI) };
  for (const [name, param] of Object.entries(motion.params)) {
    values[name] = new Track(name, param, timeline, stage.cursor).value();
  }
  const looks: Pose["looks"] = {};
  for (const [name, { rest, lag }] of Object.entries(motion.looks)) {
    const at = now - lag;
    const chosen =
      name === "outfit"
        ? stage.cues.findLast((cue) => cue.clip === "dress" && cue.at <= at)?.outfit
        : timeline.plays.findLast((it) => isOn(it, at) && name in it.clip.looks)?.clip.looks[name];
    looks[name] = chosen ?? rest;
  }
  return { values, looks, particles: particles(timeline) };
}

function particles(timeline: Timeline): Particle[] {
  const alive: Particle[] = [];
  for (const { clip, start } of timeline.plays) {
    for (const [kind, count] of Object.entries(clip.particles)) {
      for (let index = 0; index < count; index++) {
        const born = particle(kind, start + index * PARTICLE_GAP_MS, timeline);
        if (born) alive.push(born);
      }
    }
  }
  return alive;
}

function particle(kind: string, born: number, { seed, now }: Timeline): Particle | undefined {
  const between = (least: number, most: number, salt: number): number =>
    least + (most - least) * noise(seed, born, salt);
  const [age, life] = [(now - born) / 1000, between(1.3, 1.8, 10)];
  if (age < 0 || age >= life) return undefined;
  const across = kind === "z" ? between(0.5, 0.9, 11) : between(-0.8, 0.8, 11);
  return {
    kind,
    x: across * (1 + 0.4 * age),
    y: -between(0.7, 0.9, 12) - between(0.45, 0.8, 13) * age,
    turn: between(-0.6, 0.6, 14) * age,
    opacity: Math.min(age / 0.1, (life - age) / 0.5, 1),
  };
}
