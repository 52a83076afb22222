/** The bunker's buttons and small read-outs. */

import type { Timestamp } from "@bufbuild/protobuf/wkt";
import { type KeyboardEvent, type ReactNode, useRef } from "react";
import { minutesAndSeconds } from "@/kit";
import { classes } from "@/ui";
import { COMMANDS, useWords } from "./names";
import type { Command } from "./schema";
import { type Action, command, holdStyle, useGameTime, useMsUntil, useShift } from "./shift";

interface KeyProps {
  action: Action;
  /** It stays in its place, disabled, while the action is not legal. */
  fixed?: boolean;
  className?: string;
  children: ReactNode;
}

export function Key({ action, fixed, className, children }: KeyProps): ReactNode {
  const { can, act } = useShift();
  const isLegal = can(action);
  if (!isLegal && !fixed) return null;
  return (
    <button
      type="button"
      className={classes("silence-key", className)}
      disabled={!isLegal}
      onClick={() => act(action)}
    >
      {children}
    </button>
  );
}

type CommandKeyProps = Pick<KeyProps, "fixed" | "className"> & { of: Command };

export function CommandKey({ of, ...look }: CommandKeyProps): ReactNode {
  return (
    <Key action={command(of)} {...look}>
      {useWords().name(COMMANDS, of)}
    </Key>
  );
}

interface HoldKeyProps {
  down: Command;
  up: Command;
  className?: string;
  children?: ReactNode;
}

/** Sends one command when pressed and another when let go, by pointer or keyboard. */
export function HoldKey({ down, up, className, children }: HoldKeyProps): ReactNode {
  const { can, act } = useShift();
  const label = useWords().name(COMMANDS, down);
  const isToggle = holdStyle.use() === "toggle";
  const isHeld = can(command(up));
  const isPressed = useRef(false);

  function press(): void {
    if (isToggle || isPressed.current) return;
    isPressed.current = true;
    if (!isHeld) void act(command(down));
  }

  function release(): void {
    if (!isPressed.current) return;
    isPressed.current = false;
    void act(command(up), { quiet: true });
  }

  const ifActivating = (handle: () => void) => (event: KeyboardEvent) => {
    if (event.key === " " || event.key === "Enter") handle();
  };

  return (
    <button
      type="button"
      className={classes("silence-key", "held", className)}
      disabled={!isHeld && !can(command(down))}
      aria-label={label}
      aria-pressed={isHeld}
      onPointerDown={(event) => {
        // A button that was disabled under the finger has heard no release.
        isPressed.current = false;
        event.currentTarget.setPointerCapture(event.pointerId);
        press();
      }}
      onLostPointerCapture={release}
      onKeyDown={ifActivating(press)}
      onKeyUp={ifActivating(release)}
      onBlur={release}
      onContextMenu={(event) => event.preventDefault()}
      onClick={() => isToggle && act(command(isHeld ? up : down))}
    >
      {label}
      {children}
    </button>
  );
}

export function SecondsLeft({ until }: { until: Timestamp }): ReactNode {
  return <span className="silence-digits">{Math.ceil(useMsUntil(until) / 1000)}</span>;
}

export function GameTimeLeft({ untilMs }: { untilMs: bigint }): ReactNode {
  const left = minutesAndSeconds(Number(untilMs) - useGameTime());
  return <span className="silence-digits">{left}</span>;
}
