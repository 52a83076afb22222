import "./progress.css";
import { Check } from "lucide-react";
import type { ReactNode } from "react";
import { Amounts } from "@/economy/Amounts";
import type { Goal } from "@/gen/croupier/v1/progress_pb";
import { classes } from "@/ui";
import { useText } from "./messages";

interface MilestonesProps {
  label: string;
  goals: Goal[];
  /** How many of them are behind. */
  reached: number;
  /** `number` counts from 1. */
  title(goal: Goal, number: number): string;
  note?(goal: Goal): string;
}

/** The goals that have a prize. */
export function Milestones({ label, goals, reached, title, note }: MilestonesProps): ReactNode {
  const text = useText();
  const prized = goals
    .map((goal, index) => ({ goal, number: index + 1 }))
    .filter(({ goal }) => goal.prize.length > 0);
  const next = prized.find(({ number }) => number > reached)?.number;
  return (
    <ol className="plain-list milestones" aria-label={label}>
      {prized.map(({ goal, number }) => (
        <li
          key={number}
          className={classes(number <= reached && "reached", number === next && "next")}
        >
          <strong>
            {title(goal, number)}
            {number <= reached && <Check role="img" aria-label={text.done} />}
          </strong>
          {note && <small className="muted">{note(goal)}</small>}
          <Amounts amounts={goal.prize} />
        </li>
      ))}
    </ol>
  );
}
