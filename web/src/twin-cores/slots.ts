import { create } from "@bufbuild/protobuf";
import { Core, type Slot, SlotSchema } from "@/gen/croupier/twin_cores/v1/law_pb";
import type { SlotView, View } from "@/gen/croupier/twin_cores/v1/view_pb";

/** In percent of the board. */
export interface Point {
  x: number;
  y: number;
}

const NUMBERS = [1, 2, 3, 4, 5];
const CORE_INSET = 16;
const PORT_OFFSET = 6;

export const SLOTS: Slot[] = [Core.REAL, Core.FANTASY].flatMap((core) =>
  NUMBERS.map((number) => create(SlotSchema, { core, number })),
);

export function sideOf(slot: Slot): "real" | "fantasy" {
  return slot.core === Core.REAL ? "real" : "fantasy";
}

export function keyOf(slot: Slot): string {
  return `${sideOf(slot)}-${slot.number}`;
}

export function isSame(one: Slot | undefined, other: Slot | undefined): boolean {
  return one !== undefined && one.core === other?.core && one.number === other.number;
}

export function slotIn(view: View, slot: Slot | undefined): SlotView | undefined {
  return view.slots.find((candidate) => isSame(candidate.slot, slot));
}

/** The server's verdict on a swipe: empty for a valid target, and undefined for no target at all. */
export function verdictOn(view: View, from: Slot, to: Slot): string | undefined {
  return slotIn(view, from)?.targets.find((target) => isSame(target.slot, to))?.refusal;
}

export function centreOf(slot: Slot): Point {
  return {
    x: slot.core === Core.REAL ? CORE_INSET : 100 - CORE_INSET,
    y: ((slot.number - 0.5) * 100) / NUMBERS.length,
  };
}

/** Where a bridge leaves the slot: just under its ring, on the side of the artifact. */
export function portOf(slot: Slot): Point {
  const { x, y } = centreOf(slot);
  return { x: slot.core === Core.REAL ? x + PORT_OFFSET : x - PORT_OFFSET, y };
}

export function slotAtPixel(x: number, y: number): Slot | undefined {
  const key = document.elementFromPoint(x, y)?.closest("[data-slot]")?.getAttribute("data-slot");
  return SLOTS.find((slot) => keyOf(slot) === key);
}

export function focusSlot(slot: Slot): void {
  document.querySelector<HTMLElement>(`[data-slot="${keyOf(slot)}"]`)?.focus();
}

/** Where an arrow key leads. */
export function neighbourOf({ core, number }: Slot, key: string): Slot | undefined {
  const steps: Record<string, [Core, number]> = {
    ArrowUp: [core, number - 1],
    ArrowDown: [core, number + 1],
    ArrowLeft: [Core.REAL, number],
    ArrowRight: [Core.FANTASY, number],
  };
  const [nextCore, nextNumber] = steps[key] ?? [];
  return SLOTS.find((slot) => slot.core === nextCore && slot.number === nextNumber);
}
