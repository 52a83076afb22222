/** The renderer. It follows engines/brov/src/figure, whose vectors it is tested against. */

import type {
  Drawing,
  Figure,
  Formula,
  Node,
  Paint,
  Path,
  Point,
  Pose,
  Rgba,
  Values,
} from "./types";

const DOT_SIZE = 6;
const FULL_SIZE = 44;
const RADII: Point = [1.14, 0.88];

type Matrix = [number, number, number, number, number, number];
const IDENTITY: Matrix = [1, 0, 0, 1, 0, 0];

/** What a node takes from its group. */
interface Frame {
  matrix: Matrix;
  opacity: number;
  clipped: boolean;
  layer: string;
  values: Values;
}

/** The character `size` points across, or with a `colour` of 0xRRGGBB its mini-bot. */
export function draw(figure: Figure, pose: Pose, size: number, colour?: number): Drawing {
  const drawing: Drawing = { shapes: [], mask: { verbs: "", points: [] } };
  const palette = { ...figure.palette, ...accents(pose.values, colour) };
  const paint = (name: string | null): Paint | null => palette[name ?? ""] ?? null;

  function add(node: Node, group: Frame): void {
    const frame = size >= node.from_size && enter(node, group);
    if (!frame) return;
    if (node.shape) {
      const [a, b, c, d] = frame.matrix;
      const { layer, opacity, clipped } = frame;
      const path = trace(node.shape, frame);
      const width = node.width * Math.max(Math.hypot(a, b), Math.hypot(c, d));
      const [fill, stroke] = [paint(node.fill), paint(node.stroke)];
      drawing.shapes.push({ layer, path, fill, stroke, width, opacity, clipped });
      if (node.mask) drawing.mask = path;
    }
    const chosen = node.cases[pose.looks[node.by ?? ""] ?? ""] ?? [];
    for (const child of [...node.children, ...chosen]) add(child, frame);
  }

  const values = { ...pose.values, small: Number(size < FULL_SIZE) };
  const whole: Frame = { matrix: IDENTITY, opacity: 1, clipped: false, layer: "", values };
  const main = size <= DOT_SIZE ? figure.dot : figure.character;
  for (const node of colour === undefined ? main : figure.mini) add(node, whole);
  for (const { kind, x, y, turn, opacity } of size > DOT_SIZE ? pose.particles : []) {
    const matrix = transform(IDENTITY, [x, y], turn, [1, 1]);
    const frame = { ...whole, matrix, opacity, layer: "particles" };
    for (const node of figure.particles[kind] ?? []) add(node, frame);
  }
  return drawing;
}

function accents(values: Values, colour: number | undefined): Record<string, Paint> {
  const channel = (name: string, shift: number): number =>
    colour === undefined ? (values[name] ?? 0) : (colour >> shift) & 0xff;
  const [red, green, blue] = [channel("red", 16), channel("green", 8), channel("blue", 0)];
  const full: Rgba = [red, green, blue, 1];
  const dark: Rgba = [red * 0.3, green * 0.3, blue * 0.3, 1];
  return { accent: [full, full], accent_dark: [dark, dark], tint: [[red, green, blue, 0], full] };
}

/** Undefined if the node cannot be seen. */
function enter(node: Node, group: Frame): Frame | undefined {
  const values = Object.keys(node.set).length ? { ...group.values, ...node.set } : group.values;
  const of = (formula: Formula): number => evaluate(formula, values);
  const pair = ([x, y]: [Formula, Formula]): Point => [of(x), of(y)];
  const opacity = group.opacity * Math.min(of(node.opacity), 1);
  const placed = node.sphere ? onSphere(group.matrix, node.sphere, values) : group.matrix;
  if (!placed || opacity < 0.01) return undefined;
  return {
    matrix: transform(placed, pair(node.shift), of(node.turn), pair(node.scale)),
    opacity,
    clipped: node.clipped ?? group.clipped,
    layer: node.id ?? group.layer,
    values,
  };
}

function evaluate(formula: Formula, values: Values): number {
  let sum = 0;
  for (const [factor, signals] of formula) {
    sum += signals.reduce((product, signal) => product * (values[signal] ?? 0), factor);
  }
  return sum;
}

function onSphere(
  matrix: Matrix,
  [longitude, latitude]: Point,
  values: Values,
): Matrix | undefined {
  const { yaw = 0, pitch = 0, roll = 0, morph = 0 } = values;
  const [across, up] = [longitude + yaw, latitude + pitch + roll];
  if (Math.cos(across) * Math.cos(up) <= 0) return undefined;
  const place: Point = [RADII[0] * Math.cos(up) * Math.sin(across), -RADII[1] * Math.sin(up)];
  const squeeze = (angle: number): number => Math.cos(angle) + (1 - Math.cos(angle)) * morph;
  return transform(matrix, place, 0, [squeeze(across), squeeze(up)]);
}

function trace(shape: NonNullable<Node["shape"]>, { matrix, values }: Frame): Path {
  const bends = Object.entries(shape.bends);
  const points = shape.points.map(([x, y], index) => {
    const bent: Point = [x, y];
    for (const [signal, moves] of bends) {
      const [dx, dy] = moves[index] ?? [0, 0];
      bent[0] += dx * (values[signal] ?? 0);
      bent[1] += dy * (values[signal] ?? 0);
    }
    return apply(matrix, bent);
  });
  return { verbs: shape.verbs, points };
}

function transform(matrix: Matrix, shift: Point, turn: number, [sx, sy]: Point): Matrix {
  const [a, b, c, d] = matrix;
  const [sin, cos] = [Math.sin(turn), Math.cos(turn)];
  const right: Point = [(a * cos + c * sin) * sx, (b * cos + d * sin) * sx];
  const down: Point = [(c * cos - a * sin) * sy, (d * cos - b * sin) * sy];
  return [...right, ...down, ...apply(matrix, shift)];
}

function apply([a, b, c, d, e, f]: Matrix, [x, y]: Point): Point {
  return [a * x + c * y + e, b * x + d * y + f];
}
