import { type ReactNode, useEffect, useRef, useState } from "react";
import type { Core, Slot } from "@/gen/croupier/twin_cores/v1/law_pb";
import type { View } from "@/gen/croupier/twin_cores/v1/view_pb";
import { useLatest } from "@/kit";
import { Board } from "./Board";
import type { CoresSeat } from "./game";
import { LawPanel } from "./LawPanel";
import { useText } from "./messages";
import { FeatureLock, Progress } from "./Progress";
import { Sheet } from "./Sheet";
import { Snackbar } from "./Snackbar";
import { focusSlot, isSame, keyOf, slotIn, verdictOn } from "./slots";
import { type Changes, useChanges } from "./useChanges";
import { useDismissal } from "./useDismissal";
import { useGesture } from "./useGesture";
import type { SlotActions } from "./useSlotInput";
import { describeLock } from "./wording";

function useUndoKey(changes: Changes): void {
  const latest = useLatest(changes);
  useEffect(() => {
    const onKeyDown = ({ code, ctrlKey, metaKey }: KeyboardEvent): void => {
      if (code === "KeyZ" && (ctrlKey || metaKey)) latest.current.undo();
    };
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [latest]);
}

function useLevelNews(level: number, say: Changes["say"]): void {
  const text = useText();
  const known = useRef(level);
  useEffect(() => {
    if (level > known.current) say({ text: text.levelReached(level) });
    known.current = level;
  }, [level, say, text]);
}

/** Holds what belongs to the client: the selected slot, the gesture and the lists' scroll. */
export function Screen({ seat, view }: { seat: CoresSeat; view: View }): ReactNode {
  const text = useText();
  const changes = useChanges(seat, view);
  const gesture = useGesture(view, changes);
  const { held } = gesture;
  const [selected, select] = useState<Slot>();
  const [scrolled] = useState(() => new Map<Core, number>());
  const lastSelected = useRef<Slot>(undefined);

  useUndoKey(changes);
  useLevelNews(view.level, changes.say);
  useDismissal(Boolean(held ?? selected), () => (held ? gesture.cancel() : select(undefined)));
  // The focus was in the panel, which is gone.
  useEffect(() => {
    if (!selected && lastSelected.current) focusSlot(lastSelected.current);
    lastSelected.current = selected;
  }, [selected]);

  const actions: SlotActions = {
    gesture,
    isValidTarget: (slot) => held !== undefined && verdictOn(view, held.anchor, slot) === "",
    onTap(slot) {
      const lock = slotIn(view, slot)?.lock;
      if (lock) changes.say({ text: describeLock(text, lock), slot });
      else select(isSame(slot, selected) ? undefined : slot);
    },
    onDelete(slot) {
      gesture.cancel();
      if (slotIn(view, slot)?.partner) changes.disconnect(slot);
    },
  };

  function pickUpFromPanel(slot: Slot): void {
    select(undefined);
    gesture.pickUp(slot);
  }

  return (
    <>
      <div
        className="twin-stage"
        inert={view.featureLock !== undefined}
        data-stale={seat.status !== "live"}
      >
        <Board {...{ view, selected, changes, actions }} />
      </div>
      {view.featureLock && <FeatureLock lock={view.featureLock} changes={changes} />}
      <div className="twin-bottom">
        {selected ? (
          <LawPanel
            key={keyOf(selected)}
            {...{ seat, view, changes, scrolled }}
            slot={selected}
            onPickUp={() => pickUpFromPanel(selected)}
            onClose={() => select(undefined)}
          />
        ) : (
          <Progress {...{ view, changes }} trialPasses={seat.prompt?.trialPasses ?? false} />
        )}
        <Snackbar {...{ view, changes }} awaitsTarget={held !== undefined && !held.point} />
      </div>
      <Sheet view={view} />
    </>
  );
}
