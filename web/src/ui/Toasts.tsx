import type { ReactNode } from "react";
import { dismissToast, toasts } from "@/kit";
import { classes } from "./Button";

/** The shell has one, and so has each dialog, because a modal dialog covers all else. */
export function Toasts(): ReactNode {
  return (
    <div className="toasts" aria-live="polite">
      {toasts.use().map(({ id, text, tone }) => (
        <button
          key={id}
          type="button"
          className={classes("toast", tone)}
          onClick={() => dismissToast(id)}
        >
          {text}
        </button>
      ))}
    </div>
  );
}
