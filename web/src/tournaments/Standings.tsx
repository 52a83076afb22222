import { ListOrdered } from "lucide-react";
import type { ReactNode } from "react";
import { EntrantStatus, type TournamentStanding } from "@/gen/croupier/v1/tournament_state_pb";
import { useLang } from "@/kit";
import { Badge, type Column, Empty, Table } from "@/ui";
import { hasStandings, type LiveEvent, nameOf } from "./event";
import { useEventText } from "./messages";

interface StandingsProps {
  event: LiveEvent;
  ownEntrantId?: number;
}

interface TableProps extends StandingsProps {
  rows: TournamentStanding[];
  /** Leaves out all but the first tie-breaker. */
  brief?: boolean;
}

export function StandingsTable({ event, rows, ownEntrantId, brief }: TableProps): ReactNode {
  const [text, lang] = [useEventText(), useLang()];
  const percent = new Intl.NumberFormat(lang, { style: "percent", minimumFractionDigits: 1 });
  const player = ({ entrantId }: TournamentStanding): ReactNode => (
    <>
      {nameOf(event, entrantId)}{" "}
      {event.entrants.get(entrantId)?.status === EntrantStatus.DROPPED && (
        <Badge>{text.statuses[EntrantStatus.DROPPED]}</Badge>
      )}
    </>
  );
  const tieBreakers = brief ? (["omw"] as const) : (["omw", "gw", "ogw"] as const);
  const columns: Column<TournamentStanding>[] = [
    { header: "#", cell: ({ place }) => place },
    { header: text.player, cell: player },
    { header: text.points, numeric: true, cell: ({ points }) => <strong>{points}</strong> },
    {
      header: text.record,
      numeric: true,
      cell: ({ wins, losses, draws }) => `${wins}–${losses}–${draws}`,
    },
    ...tieBreakers.map((share) => ({
      header: share.toUpperCase(),
      numeric: true,
      cell: (row: TournamentStanding) => percent.format(row[share]),
    })),
  ];
  return (
    <div className="standings">
      <Table
        label={text.standings}
        {...{ columns, rows }}
        rowKey={({ entrantId }) => entrantId}
        isHighlighted={({ entrantId }) => entrantId === ownEntrantId}
      />
    </div>
  );
}

export function Standings(props: StandingsProps): ReactNode {
  const text = useEventText();
  if (!hasStandings(props.event)) return <Empty icon={ListOrdered} title={text.noStandings} />;
  return (
    <>
      <StandingsTable {...props} rows={props.event.standings} />
      <small className="muted">{text.tieBreakers}</small>
    </>
  );
}
