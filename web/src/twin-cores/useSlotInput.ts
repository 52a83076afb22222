import { type ComponentProps, type KeyboardEvent, type PointerEvent, useRef } from "react";
import type { Slot } from "@/gen/croupier/twin_cores/v1/law_pb";
import { focusSlot, isSame, neighbourOf, type Point, slotAtPixel } from "./slots";
import type { Gesture } from "./useGesture";

/** A press that moves less than this is a tap. */
const SWIPE_PX = 12;
const HAPTIC_MS = 8;

interface Press {
  pointerId: number;
  x: number;
  y: number;
  isSwipe: boolean;
}

export interface SlotActions {
  gesture: Gesture;
  isValidTarget(slot: Slot): boolean;
  onTap(slot: Slot): void;
  onDelete(slot: Slot): void;
}

function pointOnBoard({ currentTarget, clientX, clientY }: PointerEvent): Point {
  const { left, top, width, height } = (
    currentTarget.parentElement ?? currentTarget
  ).getBoundingClientRect();
  return { x: ((clientX - left) * 100) / width, y: ((clientY - top) * 100) / height };
}

function tick({ pointerType }: PointerEvent): void {
  if (pointerType === "touch" && navigator.userActivation?.hasBeenActive)
    navigator.vibrate?.(HAPTIC_MS);
}

/** The handlers of a slot's button: they tell taps from swipes, and give each gesture its key. */
export function useSlotInput(slot: Slot, actions: SlotActions): ComponentProps<"button"> {
  const { gesture, isValidTarget, onTap, onDelete } = actions;
  const press = useRef<Press>(undefined);
  const endedAsSwipe = useRef(false);

  function onPointerMove(event: PointerEvent): void {
    const start = press.current;
    if (start?.pointerId !== event.pointerId) return;
    if (!start.isSwipe) {
      if (Math.hypot(event.clientX - start.x, event.clientY - start.y) < SWIPE_PX) return;
      start.isSwipe = true;
      gesture.cancel();
      gesture.pickUp(slot);
    }
    const over = slotAtPixel(event.clientX, event.clientY);
    if (over && !isSame(over, gesture.held?.over) && isValidTarget(over)) tick(event);
    gesture.hover(over, pointOnBoard(event));
  }

  function onKeyDown(event: KeyboardEvent): void {
    const neighbour = neighbourOf(slot, event.key);
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (neighbour) focusSlot(neighbour);
    else if (event.code === "KeyB" && gesture.held) gesture.release(slot);
    else if (event.code === "KeyB") gesture.pickUp(slot);
    else if (event.key === "Delete" || event.key === "Backspace") onDelete(slot);
    else return;
    event.preventDefault();
  }

  return {
    onPointerDown(event) {
      if (event.button !== 0 || !event.isPrimary) return;
      press.current = {
        pointerId: event.pointerId,
        x: event.clientX,
        y: event.clientY,
        isSwipe: false,
      };
      event.currentTarget.setPointerCapture(event.pointerId);
    },
    onPointerMove,
    onPointerUp(event) {
      if (press.current?.pointerId !== event.pointerId) return;
      endedAsSwipe.current = press.current.isSwipe;
      press.current = undefined;
      if (endedAsSwipe.current) gesture.release(slotAtPixel(event.clientX, event.clientY));
    },
    onPointerCancel() {
      press.current = undefined;
      gesture.cancel();
    },
    onClick(event) {
      // A mouse clicks at the end of a swipe too. A key's click has no detail.
      if (event.detail > 0 && endedAsSwipe.current) return;
      if (gesture.held) gesture.release(slot);
      else onTap(slot);
    },
    onKeyDown,
    onFocus: () => gesture.hover(slot),
  };
}
