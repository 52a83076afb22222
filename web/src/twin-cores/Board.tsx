import { Gem, Pointer } from "lucide-react";
import type { ReactNode } from "react";
import { Hint, type Slot } from "@/gen/croupier/twin_cores/v1/law_pb";
import type { View } from "@/gen/croupier/twin_cores/v1/view_pb";
import { useLang } from "@/kit";
import { Bridges } from "./Bridges";
import { useText } from "./messages";
import { SlotButton } from "./SlotButton";
import { centreOf, isSame, keyOf, SLOTS, sideOf } from "./slots";
import type { Changes } from "./useChanges";
import type { SlotActions } from "./useSlotInput";

/** The two cores and the artifact, around whatever lies on them. */
export function Cores({
  caption,
  children,
}: {
  caption?: ReactNode;
  children: ReactNode;
}): ReactNode {
  const text = useText();
  return (
    <div className="twin-cores">
      <div className="twin-core-names">
        <h2 className="twin-real">{text.core.real}</h2>
        <h2 className="twin-fantasy">{text.core.fantasy}</h2>
      </div>
      <div className="twin-board">
        <span className="twin-spine twin-real" />
        <span className="twin-spine twin-fantasy" />
        <span className="twin-artifact">
          <Gem aria-hidden />
        </span>
        {children}
      </div>
      <p className="twin-caption">{caption}</p>
    </div>
  );
}

export function SkeletonBoard(): ReactNode {
  return (
    <Cores>
      {SLOTS.map((slot) => {
        const { x, y } = centreOf(slot);
        return (
          <span
            key={keyOf(slot)}
            className="twin-slot"
            data-state="loading"
            style={{ left: `${x}%`, top: `${y}%` }}
          >
            <span className="twin-ring" />
          </span>
        );
      })}
    </Cores>
  );
}

interface BoardProps {
  view: View;
  selected: Slot | undefined;
  changes: Changes;
  actions: SlotActions;
}

function Caption({ view }: { view: View }): ReactNode {
  const [text, lang] = [useText(), useLang()];
  const { law, percentPerBridge = 0 } = view.artifact ?? {};
  return (
    <>
      <span>
        {text.bridges} <b>{`${view.bridges.length} / ${view.bridgeLimit}`}</b>
      </span>
      <span className="twin-world-law" title={text.worldLaw(percentPerBridge)}>
        {law?.[lang]} <b>+{percentPerBridge * view.bridges.length}%</b>
      </span>
    </>
  );
}

export function Board({ view, selected, changes, actions }: BoardProps): ReactNode {
  const { remark, pending } = changes;
  const { held } = actions.gesture;
  const [hint] = view.hints;
  const canBridge = view.slots.some(({ targets }) => targets.some(({ refusal }) => !refusal));
  return (
    <Cores caption={<Caption view={view} />}>
      <Bridges {...{ view, pending, held }} />
      {SLOTS.map((slot, index) => (
        <SlotButton
          key={keyOf(slot)}
          {...{ view, slot, actions }}
          isSelected={isSame(slot, selected)}
          isBeckoning={index === 0 && hint === Hint.FIRST_LAW}
          isRefused={remark?.isError === true && isSame(slot, remark.slot)}
        />
      ))}
      {hint === Hint.CREATE && canBridge && !held && <Pointer className="twin-hand" aria-hidden />}
      <div role="status">
        {remark?.slot && (
          <p
            className={`twin-note twin-${sideOf(remark.slot)}`}
            style={{ top: `${centreOf(remark.slot).y}%` }}
          >
            {remark.text}
          </p>
        )}
      </div>
    </Cores>
  );
}
