import { type ReactNode, useEffect, useMemo, useRef } from "react";
import type { Scene } from "@/gen/croupier/brov/v1/view_pb";
import { connection, useLatest } from "@/kit";
import { FRAME_RADII, paintCanvas } from "./rig/canvas";
import { clamp } from "./rig/curves";
import { draw } from "./rig/draw";
import { cuesOf, poseAt } from "./rig/pose";
import type { Glance, Pose, Rig } from "./rig/types";

/** The gaze has all but forgotten a cursor sample this old. */
const CURSOR_MEMORY_MS = 2000;
const CURSOR_SAMPLE_MS = 30;
/** How far away the cursor turns the head fully. */
const CURSOR_REACH_PX = 320;
const CALM_FRAME_MS = 250;
const MOVEMENTS = "yaw tilt roll sx sy ox oy open stageX stageY swing physDx physDy".split(" ");

interface CharacterProps {
  rig: Rig;
  scene: Scene;
  size: number;
  /** Draws this agent's mini-bot. */
  agent?: { id: number; colour: number };
  /** Of the upload, from 0 to 1. */
  progress?: number;
}

export function Character({ rig, scene, size, agent, progress = 0 }: CharacterProps): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [target, colour, seed] = [agent?.id ?? 0, agent?.colour, scene.ambientSeed];
  const cues = useMemo(() => cuesOf(scene.cues, target), [scene.cues, target]);
  const latest = useLatest({ cues, size, progress });

  useEffect(() => {
    const context = canvas.current?.getContext("2d");
    if (!context) return;
    const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
    const cursor: Glance[] = [];
    const follow = (event: PointerEvent): void => noteCursor(cursor, event, context.canvas);
    if (target === 0) addEventListener("pointermove", follow);

    let drawnAt = 0;
    let frame = requestAnimationFrame(function tick() {
      frame = requestAnimationFrame(tick);
      const now = connection.now();
      if (reducedMotion.matches && Math.abs(now - drawnAt) < CALM_FRAME_MS) return;
      drawnAt = now;
      const { cues, size, progress } = latest.current;
      const pose = poseAt(rig.motion, { cues, target, seed, cursor }, now);
      pose.values.progress = progress;
      paintCanvas(
        context,
        draw(rig.figure, reducedMotion.matches ? calm(pose, rig) : pose, size, colour),
      );
    });
    return () => {
      cancelAnimationFrame(frame);
      removeEventListener("pointermove", follow);
    };
  }, [rig, target, colour, seed, latest]);

  const side = 0.3 * size * FRAME_RADII;
  const pixels = Math.ceil(side * Math.max(devicePixelRatio, 2));
  return (
    <canvas ref={canvas} width={pixels} height={pixels} style={{ width: side, height: side }} />
  );
}

function noteCursor(cursor: Glance[], event: PointerEvent, canvas: HTMLElement): void {
  const { x, y, width, height } = canvas.getBoundingClientRect();
  const towards = (distance: number): number => clamp(distance / CURSOR_REACH_PX, -1, 1);
  const [now, last] = [connection.now(), cursor.at(-1)];
  const at = last && now - last.at < CURSOR_SAMPLE_MS ? last.at : now;
  if (at === last?.at) cursor.pop();
  cursor.push({
    at,
    x: towards(event.clientX - x - width / 2),
    y: towards(y + height / 2 - event.clientY),
  });
  while ((cursor[1]?.at ?? now) < now - CURSOR_MEMORY_MS) cursor.shift();
}

/** Keeps the face and the colour, which carry the meaning, and stills the rest. */
function calm(pose: Pose, rig: Rig): Pose {
  const rests = MOVEMENTS.map((name) => [name, rig.motion.params[name]?.rest ?? 0]);
  const values = { ...pose.values, ...Object.fromEntries(rests), clock: 0 };
  return { ...pose, values, particles: [] };
}
