import { type ReactNode, useState } from "react";
import { Core, type Slot } from "@/gen/croupier/twin_cores/v1/law_pb";
import type { View } from "@/gen/croupier/twin_cores/v1/view_pb";
import { isSame, keyOf, type Point, portOf } from "./slots";
import type { PendingBridge } from "./useChanges";
import type { Held } from "./useGesture";

interface Line {
  key: string;
  real: Slot;
  fantasy: Slot;
}

function lineBetween(one: Slot, other: Slot): Line {
  const [real, fantasy] = one.core === Core.REAL ? [one, other] : [other, one];
  return { key: `${keyOf(real)} ${keyOf(fantasy)}`, real, fantasy };
}

function touches(line: Line, slot: Slot | undefined): boolean {
  return isSame(line.real, slot) || isSame(line.fantasy, slot);
}

function linesOf(view: View, pending: PendingBridge | undefined): Line[] {
  const stored = view.slots.flatMap(({ slot, partner }) =>
    slot?.core === Core.REAL && partner ? [lineBetween(slot, partner)] : [],
  );
  const kept = stored.filter((line) => !touches(line, pending?.anchor));
  return pending?.to ? [...kept, lineBetween(pending.anchor, pending.to)] : kept;
}

/** `bend` moves the steep part sideways, so that no three bridges cross in one point. */
function curve(from: Point, to: Point, bend = 0): string {
  const middle = (from.x + to.x) / 2 + bend;
  return `M ${from.x} ${from.y} C ${middle} ${from.y} ${middle} ${to.y} ${to.x} ${to.y}`;
}

function pathOf({ real, fantasy }: Line): string {
  return curve(portOf(real), portOf(fantasy), (real.number - 3) * 5);
}

/** The lines that the last change took away, which fade out. */
function useDeparted(lines: Line[]): Line[] {
  const [last, setLast] = useState({ lines, departed: [] as Line[] });
  const keys = lines.map(({ key }) => key);
  if (keys.join() !== last.lines.map(({ key }) => key).join()) {
    setLast({ lines, departed: last.lines.filter(({ key }) => !keys.includes(key)) });
  }
  return last.departed;
}

interface BridgesProps {
  view: View;
  pending: PendingBridge | undefined;
  held: Held | undefined;
}

export function Bridges({ view, pending, held }: BridgesProps): ReactNode {
  const lines = linesOf(view, pending);
  const departed = useDeparted(lines);
  const freeEnd = held?.point ?? (held?.over && portOf(held.over));
  return (
    <svg className="twin-bridges" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden>
      <linearGradient id="twin-light" gradientUnits="userSpaceOnUse" x1="25" x2="75">
        <stop offset="0" stopColor="var(--twin-real)" />
        <stop offset="1" stopColor="var(--twin-fantasy)" />
      </linearGradient>
      {departed.map((line) => (
        <path key={line.key} className="twin-departed" d={pathOf(line)} />
      ))}
      {lines.map((line) => (
        <g key={line.key} data-bridge={line.key} data-held={touches(line, held?.anchor)}>
          <path className="twin-casing" d={pathOf(line)} />
          <path className="twin-beam" d={pathOf(line)} />
        </g>
      ))}
      {held && freeEnd && <path className="twin-preview" d={curve(portOf(held.anchor), freeEnd)} />}
    </svg>
  );
}
