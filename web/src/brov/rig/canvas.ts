import type { Drawing, Paint, Path, Rgba } from "./types";

/** A live frame is this many R across, which leaves room for particles. */
export const FRAME_RADII = 5;
const POINTS_OF: Record<string, number> = { M: 1, L: 1, Q: 2, C: 3, Z: 0 };

export function paintCanvas(context: CanvasRenderingContext2D, { shapes, mask }: Drawing): void {
  const { width } = context.canvas;
  const radius = width / FRAME_RADII;
  context.reset();
  context.setTransform(radius, 0, 0, radius, width / 2, width / 2 + 0.06 * radius);
  context.lineCap = "round";
  context.lineJoin = "round";
  const body = toPath2D(mask);
  for (const shape of shapes) {
    const path = toPath2D(shape.path);
    context.save();
    context.globalAlpha = shape.opacity;
    if (shape.clipped) context.clip(body);
    if (shape.fill) {
      context.fillStyle = gradient(context, shape.fill, shape.path);
      context.fill(path);
    }
    if (shape.stroke && shape.width > 0) {
      context.strokeStyle = css(shape.stroke[0]);
      context.lineWidth = shape.width;
      context.stroke(path);
    }
    context.restore();
  }
}

function toPath2D({ verbs, points }: Path): Path2D {
  const left = [...points];
  const commands = [...verbs].map((verb) => verb + left.splice(0, POINTS_OF[verb]).join(" "));
  return new Path2D(commands.join(""));
}

function gradient(
  context: CanvasRenderingContext2D,
  paint: Paint,
  path: Path,
): string | CanvasGradient {
  const [top, bottom] = [css(paint[0]), css(paint[1])];
  if (top === bottom) return top;
  const heights = path.points.map(([, y]) => y);
  const fill = context.createLinearGradient(0, Math.min(...heights), 0, Math.max(...heights));
  fill.addColorStop(0, top);
  fill.addColorStop(1, bottom);
  return fill;
}

function css([red, green, blue, alpha]: Rgba): string {
  return `rgb(${red} ${green} ${blue} / ${alpha})`;
}
