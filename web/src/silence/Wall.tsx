import type { ReactNode } from "react";
import { classes } from "@/ui";
import { CommandKey, GameTimeLeft } from "./Keys";
import { useText } from "./messages";
import { ACTS, TASKS, TOOLS, useWords } from "./names";
import { Command, Duty, Halt, type Signal } from "./schema";
import { timeOfDay, useGameTime, useShift } from "./shift";

interface WallProps {
  signal: Signal | undefined;
  onChoose(signal: number): void;
}

/** The clock, the lamps, and the switches that belong to no one instrument. */
export function Wall({ signal, onChoose }: WallProps): ReactNode {
  const [text, { name }, { view }] = [useText(), useWords(), useShift()];
  const { task, finale } = view;
  return (
    <header className="silence-wall">
      <WallClock />
      <h1>{view.duty === Duty.ONE_SIGNAL ? text.practise : name(ACTS, view.act)}</h1>
      {view.signals.map(({ number, alarm, reported, dueMs }) => (
        <button
          key={number}
          type="button"
          className={classes("silence-lamp", alarm && !reported && "alarm")}
          aria-pressed={number === signal?.number}
          onClick={() => onChoose(number)}
        >
          {alarm && !reported && `${text.alarm} · `}
          {text.signal(number)} · {reported ? text.reported : <GameTimeLeft untilMs={dueMs} />}
        </button>
      ))}
      {finale && (
        <span className="silence-lamp alarm" role="timer">
          {text.impact} <GameTimeLeft untilMs={finale.impactMs} />
        </span>
      )}
      {finale?.launchMs !== undefined && (
        <span className="silence-lamp alarm" role="timer">
          {text.hisLaunch} <GameTimeLeft untilMs={finale.launchMs} />
        </span>
      )}
      <span className="silence-task">
        {view.halt === Halt.PAUSED && `${text.paused} `}
        {task && (
          <>
            {name(TOOLS, task.tool) || name(TASKS, task.kind)}…{" "}
            <GameTimeLeft untilMs={task.endsMs} />
          </>
        )}
      </span>
      <CommandKey of={Command.SIREN_OFF} />
      <CommandKey of={Command.RESUME} className="lit" />
      <CommandKey of={Command.WAIT} fixed />
      <CommandKey of={Command.PAUSE} />
      <CommandKey of={Command.SUSPEND} />
    </header>
  );
}

function WallClock(): ReactNode {
  return (
    <span className="silence-clock" role="timer" aria-label={useText().clock}>
      {timeOfDay(useGameTime())}
    </span>
  );
}
