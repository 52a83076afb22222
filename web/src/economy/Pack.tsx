import { Sparkle } from "lucide-react";
import type { ReactNode } from "react";
import { useText } from "./messages";

/** A sealed booster, as wide as `--pack-width`. */
export function Pack({ set }: { set: string }): ReactNode {
  const text = useText();
  return (
    <span className="pack" aria-hidden>
      <span className="pack-strip" />
      <span className="pack-body">
        <small>Vanguard</small>
        <Sparkle />
        <strong>{set}</strong>
        <small>{text.booster}</small>
      </span>
    </span>
  );
}
