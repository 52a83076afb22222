import { Lock, Plus } from "lucide-react";
import type { ReactNode } from "react";
import type { Slot } from "@/gen/croupier/twin_cores/v1/law_pb";
import type { View } from "@/gen/croupier/twin_cores/v1/view_pb";
import { type Lang, useLang } from "@/kit";
import { LawIcon } from "./LawIcon";
import { type Messages, useText } from "./messages";
import { centreOf, isSame, keyOf, sideOf, slotIn, verdictOn } from "./slots";
import type { Held } from "./useGesture";
import { type SlotActions, useSlotInput } from "./useSlotInput";
import { describeLock } from "./wording";

interface SlotButtonProps {
  view: View;
  slot: Slot;
  isSelected: boolean;
  /** The first hint points at it. */
  isBeckoning: boolean;
  isRefused: boolean;
  actions: SlotActions;
}

type Role = "source" | "valid" | "current" | "invalid";

function roleInGesture(view: View, slot: Slot, held: Held): Role {
  const refusal = verdictOn(view, held.anchor, slot);
  if (isSame(held.anchor, slot)) return "source";
  if (refusal === "SAME_TARGET") return "current";
  return refusal === "" ? "valid" : "invalid";
}

function describeContents(view: View, slot: Slot, text: Messages, lang: Lang): string[] {
  const { law, lock, partner } = slotIn(view, slot) ?? {};
  if (lock) return [text.locked, describeLock(text, lock)];
  if (!law?.name) return [text.empty];
  const partnerName = slotIn(view, partner)?.law?.name?.[lang];
  return [law.name[lang], partnerName ? text.bridgeTo(partnerName) : text.noBridge];
}

export function SlotButton(props: SlotButtonProps): ReactNode {
  const { view, slot, isSelected, isBeckoning, isRefused, actions } = props;
  const [text, lang] = [useText(), useLang()];
  const input = useSlotInput(slot, actions);
  const { law, lock, partner } = slotIn(view, slot) ?? {};
  const { held } = actions.gesture;
  const role = held && roleInGesture(view, slot, held);
  const label = [
    text.core[sideOf(slot)],
    text.slot(slot.number),
    ...describeContents(view, slot, text, lang),
  ];
  if (role === "valid") label.push(text.validTarget);
  const { x, y } = centreOf(slot);
  return (
    <button
      type="button"
      className={`twin-slot twin-${sideOf(slot)}`}
      style={{ left: `${x}%`, top: `${y}%` }}
      aria-label={label.join(", ")}
      aria-expanded={lock ? undefined : isSelected}
      data-slot={keyOf(slot)}
      data-state={lock ? "locked" : law ? "filled" : "empty"}
      data-bridged={partner !== undefined}
      data-role={role}
      data-over={isSame(held?.over, slot)}
      data-beckoning={isBeckoning}
      data-refused={isRefused}
      {...input}
    >
      <span className="twin-ring">
        {law ? (
          <LawIcon key={law.id} law={law} />
        ) : lock ? (
          <Lock aria-hidden />
        ) : (
          <Plus aria-hidden />
        )}
      </span>
    </button>
  );
}
