import "./desk.css";
import { Printer } from "lucide-react";
import { type ReactNode, useState } from "react";
import type {
  TournamentBoard,
  TournamentRound,
  TournamentTable,
} from "@/gen/croupier/v1/tournament_state_pb";
import { useLang } from "@/kit";
import { type LiveEvent, nameOf, namesAt } from "@/tournaments/event";
import { Live } from "@/tournaments/Live";
import { useEventText } from "@/tournaments/messages";
import { RoundField, WithRound } from "@/tournaments/Pairings";
import { Standings } from "@/tournaments/Standings";
import { Button, type Column, Empty, LinkButton, Table, Tabs, useTitle } from "@/ui";
import { useText } from "./messages";

const LAYOUTS = ["byTable", "byName", "slips", "standings"] as const;

interface SheetProps {
  event: LiveEvent;
  round: TournamentRound;
}

type Seating = Pick<TournamentTable, "table" | "first" | "second">;

/** By name, everyone has a row of their own. */
function SeatingList({ event, round, byName }: SheetProps & { byName: boolean }): ReactNode {
  const [text, lang] = [useEventText(), useLang()];
  const plainName = ({ first }: Seating): string => event.entrants.get(first)?.name ?? "";
  const turned = round.tables.flatMap(({ table, first, second }) =>
    second ? { table, first: second, second: first } : [],
  );
  const rows: Seating[] = byName
    ? [...round.tables, ...turned].sort((a, b) => plainName(a).localeCompare(plainName(b), lang))
    : round.tables;
  const table: Column<Seating> = {
    header: text.table,
    cell: (row) => <strong>{row.second ? row.table : "—"}</strong>,
  };
  const player: Column<Seating> = {
    header: text.player,
    cell: ({ first }) => nameOf(event, first),
  };
  const opponent: Column<Seating> = {
    header: text.opponent,
    cell: ({ second }) => nameOf(event, second) || text.bye,
  };
  const columns = byName ? [player, table, opponent] : [table, player, opponent];
  return <Table label={text.pairings} {...{ columns, rows }} rowKey={({ first }) => first} />;
}

function SlipLine({ name }: { name: string }): ReactNode {
  return (
    <p>
      {name}
      <span />
      <span />
    </p>
  );
}

function Slips({ event, round }: SheetProps): ReactNode {
  const [text, eventText] = [useText(), useEventText()];
  const slip = (table: TournamentTable, board?: TournamentBoard, index = 0): ReactNode => {
    const place = [eventText.tableNumber(table.table), board && eventText.boardNumber(index + 1)];
    const title = [...place, eventText.round(round.round), event.settings.name].filter(Boolean);
    const [first, second] = namesAt(event, table, board);
    return (
      <section key={`${table.table} ${index}`} className="print-slip">
        <h3>{title.join(" · ")}</h3>
        <small>{text.gamesWon}</small>
        <small>{text.signature}</small>
        <SlipLine name={first} />
        <SlipLine name={second} />
      </section>
    );
  };
  // Who sits at a squad's boards is known once the round has begun.
  const slipsOf = (table: TournamentTable): ReactNode[] =>
    table.boards.length > 1
      ? table.boards.map((board, index) => slip(table, board, index))
      : [slip(table)];
  return round.tables.filter(({ second }) => second).flatMap(slipsOf);
}

function Preview({ event }: { event: LiveEvent }): ReactNode {
  const [text, eventText] = [useText(), useEventText()];
  const [layout, setLayout] = useState<(typeof LAYOUTS)[number]>("byTable");
  const [chosen, setChosen] = useState<number>();
  const number = chosen ?? event.tournament.round;
  useTitle(event.settings.name);
  if (!event.round) return <Empty title={eventText.noPairings} />;

  function sheet(round: TournamentRound): ReactNode {
    if (layout === "slips") return <Slips {...{ event, round }} />;
    const roundName = round.cut
      ? eventText.cutRound(round.tables.length)
      : eventText.round(round.round);
    return (
      <>
        <h1>{event.settings.name}</h1>
        <h2>{layout === "standings" ? eventText.standings : roundName}</h2>
        {layout === "standings" ? (
          <Standings event={event} />
        ) : (
          <SeatingList {...{ event, round }} byName={layout === "byName"} />
        )}
      </>
    );
  }

  return (
    <div className="page">
      <div className="row fields no-print">
        <RoundField event={event} value={number} onChange={setChosen} />
        <Button variant="primary" icon={Printer} onClick={() => print()}>
          {text.print}
        </Button>
        <LinkButton variant="quiet" to={`/tournaments/${event.id}/desk`}>
          {text.toDesk}
        </LinkButton>
      </div>
      <div className="no-print">
        <Tabs
          label={text.print}
          tabs={LAYOUTS.map((id) => ({ id, label: text.layouts[id] }))}
          value={layout}
          onChange={setLayout}
        />
      </div>
      <article className="print-sheet">
        <WithRound {...{ event, number }}>{sheet}</WithRound>
      </article>
    </div>
  );
}

export default function Print(): ReactNode {
  return <Live>{(event) => <Preview event={event} />}</Live>;
}
