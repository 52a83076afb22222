import type { ReactNode } from "react";
import type { ActivityDay } from "@/gen/croupier/v1/balance_pb";
import { useFormat, useLang } from "@/kit";
import { classes } from "@/ui";
import { Swatch } from "../parts";
import { useGameText } from "./messages";

export function usePercent(): (share: number) => string {
  const lang = useLang();
  return (share) => (Number.isNaN(share) ? "—" : share.toLocaleString(lang, { style: "percent" }));
}

export function ShareBar({ share }: { share: number }): ReactNode {
  return (
    <div className="admin-meter">
      <span className="numeric">{usePercent()(share)}</span>
      <progress aria-hidden value={share} />
    </div>
  );
}

/** Leans right of the middle above an even rate, and left below it. */
export function WinRateBar({ rate }: { rate: number }): ReactNode {
  const span = { left: `${Math.min(rate, 0.5) * 100}%`, width: `${Math.abs(rate - 0.5) * 100}%` };
  return (
    <div className="admin-meter">
      <span className="numeric">{usePercent()(rate)}</span>
      <div className={classes("admin-lean", rate >= 0.5 ? "admin-gain" : "admin-loss")}>
        <span style={span} />
      </div>
    </div>
  );
}

export function ActivityChart({ days }: { days: ActivityDay[] }): ReactNode {
  const [text, format] = [useGameText(), useFormat()];
  const peak = Math.max(1, ...days.flatMap((day) => [day.activeUsers, day.newUsers]));
  const height = (count: number): { height: string } => ({ height: `${(count / peak) * 100}%` });
  return (
    <figure className="stack">
      <div className="admin-columns">
        {days.map(({ day, activeUsers, newUsers }) => (
          <div
            key={day}
            role="img"
            title={`${day}. ${text.active}: ${activeUsers}. ${text.newcomers}: ${newUsers}.`}
          >
            <span style={height(activeUsers)} />
            <span style={height(newUsers)} />
          </div>
        ))}
      </div>
      <figcaption className="row spread muted">
        <small>{days[0]?.day}</small>
        <small className="row">
          <span>
            <Swatch colour="var(--info)" />
            {text.active}
          </span>
          <span>
            <Swatch colour="var(--gold)" />
            {text.newcomers}
          </span>
          {text.peak(format.number(peak))}
        </small>
        <small>{days.at(-1)?.day}</small>
      </figcaption>
    </figure>
  );
}
