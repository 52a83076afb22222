import type { ReactNode } from "react";
import type { Condition, Effect } from "@/gen/croupier/twin_cores/v1/law_pb";
import { STATS } from "./game";
import { type Messages, useText } from "./messages";

export function describeLock(text: Messages, lock: Condition): string {
  return lock.key === "level" ? text.needsLevel(lock.required) : text.unavailable;
}

export function abridgeLock(text: Messages, lock: Condition): string {
  return lock.key === "level" ? text.levelShort(lock.required) : text.unavailableShort;
}

export function describeRefusal(text: Messages, reason: string): string {
  return text.refusal[reason] ?? text.notApplied;
}

export function signed(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}

export function Effects({ effects }: { effects: Effect[] }): ReactNode {
  const text = useText();
  return (
    <ul className="twin-effects plain-list">
      {effects.map(({ stat, points, percent }) => {
        const amount = percent === 0 ? signed(points) : `${signed(percent)}%`;
        const words = `${text.stat[STATS.get(stat) ?? "power"]} ${amount}`;
        return (
          <li key={words} data-drawback={points + percent < 0}>
            {words}
          </li>
        );
      })}
    </ul>
  );
}
