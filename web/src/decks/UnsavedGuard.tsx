import { type ReactNode, useEffect } from "react";
import { useBlocker } from "react-router";
import { Button, Dialog, useCommonText } from "@/ui";
import { useText } from "./messages";

/** Given as a navigation's `state`, it passes the guard. */
export const SAVED = "saved";

/** For as long as it is rendered, it asks before the user leaves the page. */
export function UnsavedGuard(): ReactNode {
  const [text, common] = [useText(), useCommonText()];
  const blocker = useBlocker(({ nextLocation }) => nextLocation.state !== SAVED);
  useEffect(() => {
    const warn = (event: Event): void => event.preventDefault();
    addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, []);

  if (blocker.state !== "blocked") return null;
  const actions = (
    <>
      <Button onClick={blocker.reset}>{common.cancel}</Button>
      <Button variant="danger" onClick={blocker.proceed}>
        {text.leave}
      </Button>
    </>
  );
  return (
    <Dialog title={text.unsaved} onClose={blocker.reset} actions={actions}>
      <p>{text.unsavedHint}</p>
    </Dialog>
  );
}
