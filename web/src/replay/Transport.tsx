import { ChevronLeft, ChevronRight, ChevronsLeft, ChevronsRight, Pause, Play } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { useLatest } from "@/kit";
import { Button } from "@/ui";
import { useText } from "./messages";
import { nextTurn, previousTurn, type Still } from "./reel";

const STEP_MS = 1100;
const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

interface TransportProps {
  stills: Still[];
  at: number;
  onSeek(at: number): void;
}

/** The buttons, the slider and the arrow keys that move through a replay. */
export function Transport({ stills, at, onSeek }: TransportProps): ReactNode {
  const text = useText();
  const last = stills.length - 1;
  const [isRunning, setRunning] = useState(false);
  if (isRunning && at === last) setRunning(false);

  function seek(to: number): void {
    setRunning(false);
    onSeek(Math.max(0, Math.min(to, last)));
  }
  function toggle(): void {
    if (at === last) onSeek(0);
    setRunning(!isRunning);
  }

  useEffect(() => {
    if (!isRunning) return;
    const timer = setTimeout(() => onSeek(at + 1), STEP_MS);
    return () => clearTimeout(timer);
  }, [isRunning, at, onSeek]);

  const onKey = useLatest((event: KeyboardEvent) => {
    const step = ARROWS[event.key];
    const isInField =
      event.target instanceof Element && event.target.closest("input, select, dialog");
    if (step && !isInField && !event.altKey) seek(at + step);
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey.current(event);
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, [onKey]);

  return (
    <div className="table-bar replay-transport">
      <Button
        small
        icon={ChevronsLeft}
        aria-label={text.previousTurn}
        onClick={() => seek(previousTurn(stills, at))}
      />
      <Button small icon={ChevronLeft} aria-label={text.back} onClick={() => seek(at - 1)} />
      <Button
        small
        variant="primary"
        icon={isRunning ? Pause : Play}
        aria-label={isRunning ? text.pause : text.run}
        onClick={toggle}
      />
      <Button small icon={ChevronRight} aria-label={text.forward} onClick={() => seek(at + 1)} />
      <Button
        small
        icon={ChevronsRight}
        aria-label={text.nextTurn}
        onClick={() => seek(nextTurn(stills, at))}
      />
      <input
        type="range"
        aria-label={text.position}
        max={last}
        value={at}
        onChange={(event) => seek(event.target.valueAsNumber)}
      />
      <span className="numeric muted">{text.step(at + 1, stills.length)}</span>
    </div>
  );
}
