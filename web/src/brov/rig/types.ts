/** The rig as the server sends it. The Rust types in engines/brov/src describe each field. */

export type Point = [number, number];
export type Rgba = [number, number, number, number];
export type Paint = [top: Rgba, bottom: Rgba];
export type Values = Record<string, number>;

export interface Rig {
  motion: Motion;
  figure: Figure;
}

export interface Motion {
  params: Record<string, Param>;
  looks: Record<string, { rest: string; lag: number }>;
  layers: string[];
  clips: Record<string, Clip>;
}

export interface Param {
  range: [number, number];
  rest: number;
  glide: Glide;
  gaze: Point | null;
}

export type Glide = { base: number } | { ms: number } | { stiffness: number; damping: number };
export type Curve = "out" | "inOut" | "back" | "lin";
export type Key = [target: number, ms: number, curve: Curve];

export interface Wave {
  base: number;
  amp: number;
  rate: number;
  form: "sine" | "hop" | "landing";
}

export interface Clip {
  layer: string | null;
  at: number;
  every: [number, number] | null;
  chance: number | null;
  only: "main" | "mini" | null;
  lasts: number | null;
  looks: Record<string, string>;
  hold: Values;
  scatter: boolean;
  waves: Record<string, Wave>;
  fade: [number, number] | null;
  on_top: boolean;
  tweens: Record<string, Key[]>;
  kicks: Values;
  particles: Values;
  play: string | null;
  parts: Clip[];
}

export interface Figure {
  palette: Record<string, Paint>;
  character: Node[];
  mini: Node[];
  dot: Node[];
  particles: Record<string, Node[]>;
}

export type Formula = [factor: number, signals: string[]][];

export interface Path {
  verbs: string;
  points: Point[];
}

export interface Node {
  id: string | null;
  from_size: number;
  set: Values;
  sphere: Point | null;
  shift: [Formula, Formula];
  turn: Formula;
  scale: [Formula, Formula];
  opacity: Formula;
  clipped: boolean | null;
  shape: (Path & { bends: Record<string, Point[]> }) | null;
  mask: boolean;
  fill: string | null;
  stroke: string | null;
  width: number;
  children: Node[];
  by: string | null;
  cases: Record<string, Node[]>;
}

/** All that a pose depends on, but the time. */
export interface Stage {
  /** The target's own, oldest first, with the rig's names. */
  cues: { clip: string; at: number; outfit: string }[];
  target: number;
  seed: number;
  cursor: Glance[];
}

export interface Glance {
  at: number;
  x: number;
  y: number;
}

export interface Particle {
  kind: string;
  x: number;
  y: number;
  turn: number;
  opacity: number;
}

export interface Pose {
  values: Values;
  looks: Record<string, string>;
  particles: Particle[];
}

export interface Shape {
  layer: string;
  path: Path;
  fill: Paint | null;
  stroke: Paint | null;
  width: number;
  opacity: number;
  clipped: boolean;
}

export interface Drawing {
  shapes: Shape[];
  mask: Path;
}
