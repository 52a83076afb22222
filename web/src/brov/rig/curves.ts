import type { Curve, Glide, Wave } from "./types";

export const CURVES: Record<Curve, (u: number) => number> = {
  out: (u) => 1 - (1 - u) ** 3,
  inOut: (u) => (u < 0.5 ? 4 * u ** 3 : 1 - 4 * (1 - u) ** 3),
  back: (u) => 1 + 2.7 * (u - 1) ** 3 + 1.7 * (u - 1) ** 2,
  lin: (u) => u,
};

/** The distance from the target and the speed, `ms` after they were `gap` and `speed`. */
export function glideFor(glide: Glide, gap: number, speed: number, ms: number): [number, number] {
  const seconds = ms / 1000;
  if ("base" in glide) return [gap * glide.base ** seconds, 0];
  if ("ms" in glide) return [gap * (1 - CURVES.out(Math.min(ms / glide.ms, 1))), 0];
  const decay = glide.damping / 2;
  const rate = Math.sqrt(glide.stiffness - decay * decay);
  const [sin, cos] = [Math.sin(rate * seconds), Math.cos(rate * seconds)];
  const left = Math.exp(-decay * seconds);
  return [
    left * (gap * cos + ((speed + decay * gap) / rate) * sin),
    left * (speed * cos - ((glide.stiffness * gap + decay * speed) / rate) * sin),
  ];
}

export function waveAfter({ base, amp, rate, form }: Wave, seconds: number): number {
  const sine = Math.sin(rate * seconds);
  const heights = { sine, hop: Math.abs(sine), landing: (1 - Math.abs(sine)) ** 4 };
  return base + amp * heights[form];
}

/** From 0 to 1, and always the same for the same arguments. */
export function noise(seed: number, moment: number, salt: number): number {
  let hash = seed;
  for (const word of [moment, salt]) {
    hash = Math.imul(hash ^ word, 0x9e3779b1);
    hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);
    hash ^= hash >>> 13;
  }
  return (hash >>> 0) / 2 ** 32;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}
