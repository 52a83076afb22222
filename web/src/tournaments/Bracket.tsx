import "./bracket.css";
import { Network, Trophy } from "lucide-react";
import type { ReactNode } from "react";
import type { TournamentTable } from "@/gen/croupier/v1/tournament_state_pb";
import { classes, Empty } from "@/ui";
import { cutRounds, type LiveEvent, nameOf } from "./event";
import { useEventText } from "./messages";

/** A table of the cut. One that is still to come has the winners who are known, and else 0. */
type Meeting = Pick<TournamentTable, "table" | "first" | "second" | "survivor" | "score">;

function nextMeetings(before: Meeting[]): Meeting[] {
  return Array.from({ length: before.length / 2 }, (_, index) => ({
    table: index + 1,
    first: before[2 * index]?.survivor ?? 0,
    second: before[2 * index + 1]?.survivor ?? 0,
    survivor: 0,
  }));
}

function MeetingBox({ event, meeting }: { event: LiveEvent; meeting: Meeting }): ReactNode {
  const { first, second, survivor, score } = meeting;
  const side = (entrantId: number, games: number | undefined): ReactNode => (
    <span className={classes(survivor > 0 && (survivor === entrantId ? "winner" : "muted"))}>
      <span>{nameOf(event, entrantId) || "…"}</span>
      {games}
    </span>
  );
  return (
    <li>
      <div className="bracket-meeting">
        {side(first, score?.firstGames)}
        {side(second, score?.secondGames)}
      </div>
    </li>
  );
}

/** The cut up to its final, without the rounds that have more than `tablesMax` tables. */
export function Bracket({
  event,
  tablesMax = Infinity,
}: {
  event: LiveEvent;
  tablesMax?: number;
}): ReactNode {
  const text = useEventText();
  const rounds: Meeting[][] = cutRounds(event).map(({ tables }) => tables);
  let last = rounds.at(-1);
  if (!last) return <Empty icon={Network} title={text.noBracket} />;
  while (last.length > 1) {
    last = nextMeetings(last);
    rounds.push(last);
  }
  const shown = rounds.filter((meetings) => meetings.length <= tablesMax);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section className="bracket" aria-label={text.bracket} tabIndex={0}>
      {shown.map((meetings) => (
        <section key={meetings.length} aria-label={text.cutRound(meetings.length)}>
          <h3>{text.cutRound(meetings.length)}</h3>
          <ol className="plain-list">
            {meetings.map((meeting) => (
              <MeetingBox key={meeting.table} {...{ event, meeting }} />
            ))}
          </ol>
        </section>
      ))}
      <section aria-label={text.champion}>
        <h3>{text.champion}</h3>
        <strong className="bracket-champion">
          <Trophy aria-hidden />
          {nameOf(event, last[0]?.survivor ?? 0) || "…"}
        </strong>
      </section>
    </section>
  );
}
