import "./progress.css";
import type { ReactNode } from "react";
import { NavLink } from "react-router";
import { Amounts } from "@/economy/Amounts";
import type { Amount } from "@/gen/croupier/v1/ledger_pb";
import { ProgressService } from "@/gen/croupier/v1/progress_pb";
import { client, useFormat } from "@/kit";
import { Badge, classes, Page } from "@/ui";
import { useText } from "./messages";

export const progress = client(ProgressService);

export function ProgressPage({ children }: { children: ReactNode }): ReactNode {
  const text = useText();
  return (
    <Page title={text.title} lead={text.lead}>
      <nav className="tabs" aria-label={text.title}>
        <NavLink end to="/progress">
          {text.overview}
        </NavLink>
        <NavLink to="/progress/achievements">{text.achievements}</NavLink>
        <NavLink to="/progress/cosmetics">{text.cosmetics}</NavLink>
      </nav>
      {children}
    </Page>
  );
}

interface TaskProps {
  name: string;
  count: number;
  needed: number;
  prize: Pick<Amount, "asset" | "amount">[];
  note?: string;
}

/** A quest or an achievement. */
export function Task({ name, count, needed, prize, note }: TaskProps): ReactNode {
  const [text, format] = [useText(), useFormat()];
  const isDone = count >= needed;
  return (
    <li className={classes("panel task", isDone && "done")}>
      <h3>{name}</h3>
      <Amounts amounts={prize} />
      <progress aria-label={name} value={count} max={needed} />
      <div className="row spread">
        {isDone ? (
          <Badge tone="good">{text.done}</Badge>
        ) : (
          <small>{text.of(format.number(count), format.number(needed))}</small>
        )}
        <small className="muted">{note}</small>
      </div>
    </li>
  );
}
