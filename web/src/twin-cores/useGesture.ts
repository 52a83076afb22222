import { useState } from "react";
import type { Slot } from "@/gen/croupier/twin_cores/v1/law_pb";
import type { View } from "@/gen/croupier/twin_cores/v1/view_pb";
import { useText } from "./messages";
import { isSame, type Point, slotIn, verdictOn } from "./slots";
import type { Changes } from "./useChanges";
import { describeLock, describeRefusal } from "./wording";

/** The free end of a bridge, in the user's hand. */
export interface Held {
  anchor: Slot;
  /** The anchor's law, and whether it had a bridge, when it was picked up. */
  law: string;
  wasBridged: boolean;
  over?: Slot;
  /** Only a pointer has one. */
  point?: Point;
}

export interface Gesture {
  held: Held | undefined;
  pickUp(anchor: Slot): void;
  hover(over: Slot | undefined, point?: Point): void;
  /** On a slot, or in empty space. */
  release(target: Slot | undefined): void;
  cancel(): void;
}

/** One gesture for the pointer and the keyboard alike. The view's `targets` judge it. */
export function useGesture(view: View, changes: Changes): Gesture {
  const text = useText();
  const [held, setHeld] = useState<Held>();

  function pickUp(anchor: Slot): void {
    const { law, partner, targets = [] } = slotIn(view, anchor) ?? {};
    if (!law) return;
    const isAtLimit = targets.some(({ refusal }) => refusal === "BRIDGE_LIMIT");
    changes.say(isAtLimit ? { text: describeRefusal(text, "BRIDGE_LIMIT") } : undefined);
    setHeld({ anchor, law: law.id, wasBridged: partner !== undefined });
  }

  function release(target: Slot | undefined): void {
    setHeld(undefined);
    if (!held || isSame(held.anchor, target)) return;
    const source = slotIn(view, held.anchor);
    // Another device may have changed the anchor in mid-gesture.
    if (source?.law?.id !== held.law || (held.wasBridged && !source.partner)) {
      changes.say({ text: text.notApplied, isError: true });
    } else if (target) {
      dropOn(held.anchor, target);
    } else if (held.wasBridged) {
      changes.disconnect(held.anchor);
    }
  }

  function dropOn(anchor: Slot, target: Slot): void {
    const [refusal, lock] = [verdictOn(view, anchor, target), slotIn(view, target)?.lock];
    if (!refusal) {
      changes.connect(anchor, target);
    } else if (refusal !== "SAME_TARGET") {
      const words = lock ? describeLock(text, lock) : describeRefusal(text, refusal);
      changes.say({ text: words, slot: target, isError: true });
    }
  }

  return {
    held,
    pickUp,
    hover: (over, point) => setHeld((before) => before && { ...before, over, point }),
    release,
    cancel: () => setHeld(undefined),
  };
}
