import type { ReactNode } from "react";
import { textSize } from "./shift";
import "./silence.css";

/** The concrete that every page of the game stands on. */
export function Frame({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="silence" data-text={textSize.use()}>
      {children}
    </div>
  );
}
