import { useEffect } from "react";
import { useBlocker } from "react-router";
import { useLatest } from "@/kit";

/** Calls `dismiss` on Escape, on a tap in empty space, and in place of the system's Back. */
export function useDismissal(isActive: boolean, dismiss: () => void): void {
  const latest = useLatest(dismiss);
  const blocker = useBlocker(({ historyAction }) => isActive && historyAction === "POP");

  useEffect(() => {
    if (blocker.state !== "blocked") return;
    latest.current();
    blocker.reset();
  }, [blocker, latest]);

  useEffect(() => {
    if (!isActive) return;
    const isWithin = ({ target }: Event, selector: string): boolean =>
      target instanceof Element && target.closest(selector) !== null;
    const onKeyDown = (event: KeyboardEvent): void => {
      if (event.key === "Escape" && !isWithin(event, "dialog")) latest.current();
    };
    const onClick = (event: MouseEvent): void => {
      if (!isWithin(event, "button, dialog, .twin-panel")) latest.current();
    };
    const listening = new AbortController();
    addEventListener("keydown", onKeyDown, { signal: listening.signal });
    addEventListener("click", onClick, { signal: listening.signal });
    return () => listening.abort();
  }, [isActive, latest]);
}
