import { Users } from "lucide-react";
import { type ReactNode, useState } from "react";
import {
  BoardState,
  type Score,
  TableVerdict,
  type TournamentBoard,
  type TournamentRound,
  type TournamentTable,
} from "@/gen/croupier/v1/tournament_state_pb";
import { Badge, classes, Empty, Loaded, SelectField, TextField } from "@/ui";
import { inMinutes, type LiveEvent, type Names, namesAt } from "./event";
import { useDetails } from "./Live";
import { useEventText } from "./messages";
import { ScoreFigure } from "./Score";

const SEARCH_FROM_TABLES = 9;

/** One game of a round. `number` counts a table's boards from 1. */
export interface BoardAt {
  round: number;
  table: TournamentTable;
  board: TournamentBoard;
  number: number;
}

interface LineProps {
  lead: ReactNode;
  names: Names;
  score: Score | undefined;
  children?: ReactNode;
}

function Line({ lead, names: [first, second], score, children }: LineProps): ReactNode {
  const text = useEventText();
  return (
    <div className="pairing-line">
      <span className="pairing-number">{lead}</span>
      <span className={classes("pairing-first", score?.verdict === TableVerdict.FIRST && "winner")}>
        {first}
      </span>
      <span className="pairing-score">
        {score && second ? (
          <ScoreFigure score={score} />
        ) : (
          <small className="muted">{second && text.versus}</small>
        )}
      </span>
      <span
        className={classes("pairing-second", score?.verdict === TableVerdict.SECOND && "winner")}
      >
        {second || <em className="muted">{text.bye}</em>}
      </span>
      <span className="pairing-extras">{children}</span>
    </div>
  );
}

function Flags({ table }: { table: TournamentTable }): ReactNode {
  const text = useEventText();
  const extension = Math.round(inMinutes(table.extension));
  return (
    <>
      {table.rematch && <Badge>{text.rematch}</Badge>}
      {extension > 0 && <Badge tone="info">{text.extended(extension)}</Badge>}
      {table.judgeCalled && <Badge tone="gold">{text.judgeCalled}</Badge>}
      {table.boards.some(({ state }) => state === BoardState.DISPUTED) && (
        <Badge tone="bad">{text.disputed}</Badge>
      )}
    </>
  );
}

interface PairingsProps {
  event: LiveEvent;
  ownEntrantId?: number;
  /** What goes beside each game. */
  actions?(at: BoardAt): ReactNode;
}

export function TableList({
  event,
  round,
  ownEntrantId,
  actions,
}: PairingsProps & { round: TournamentRound }): ReactNode {
  const text = useEventText();
  const { squads } = event.settings;
  return (
    <ol className="plain-list pairings" aria-label={text.pairings}>
      {round.tables.map((table) => {
        const games = table.boards.map((board, index) => ({
          round: round.round,
          table,
          board,
          number: index + 1,
        }));
        const isOwn = table.first === ownEntrantId || table.second === ownEntrantId;
        return (
          <li
            key={table.table}
            className={classes(isOwn && "own")}
            aria-label={text.tableNumber(table.table)}
          >
            <Line lead={table.table} names={namesAt(event, table)} score={table.score}>
              <Flags table={table} />
              {!squads && games[0] && actions?.(games[0])}
            </Line>
            {squads &&
              games.map((at) => (
                <Line
                  key={at.number}
                  lead={<small>{`${table.table}.${at.number}`}</small>}
                  names={namesAt(event, table, at.board)}
                  score={at.board.score}
                >
                  {actions?.(at)}
                </Line>
              ))}
          </li>
        );
      })}
    </ol>
  );
}

interface RoundProps {
  event: LiveEvent;
  number: number;
  children(round: TournamentRound): ReactNode;
}

function EarlierRound({ event, number, children }: RoundProps): ReactNode {
  return (
    <Loaded load={useDetails(event, number)}>
      {({ view }) => view?.round && children(view.round)}
    </Loaded>
  );
}

/** The present round comes from the stream, and an earlier one from a call. */
export function WithRound(props: RoundProps): ReactNode {
  const { round } = props.event;
  return round?.round === props.number ? props.children(round) : <EarlierRound {...props} />;
}

interface RoundFieldProps {
  event: LiveEvent;
  value: number;
  onChange(round: number): void;
}

export function RoundField({ event, value, onChange }: RoundFieldProps): ReactNode {
  const text = useEventText();
  const cut = [...event.earlierCut, event.round].filter((round) => round?.cut);
  const numbers = Array.from({ length: event.tournament.round }, (_, index) => index + 1);
  return (
    <SelectField
      label={text.whichRound}
      value={value}
      onChange={(number) => onChange(Number(number))}
    >
      {numbers.map((number) => {
        const tables = cut.find((round) => round?.round === number)?.tables.length;
        return (
          <option key={number} value={number}>
            {tables ? text.cutRound(tables) : text.round(number)}
          </option>
        );
      })}
    </SelectField>
  );
}

/** Any round's tables. It moves on when a new round is posted. */
export function Pairings(props: PairingsProps): ReactNode {
  const text = useEventText();
  const { event } = props;
  const present = event.tournament.round;
  const [choice, setChoice] = useState({ number: present, during: present });
  const [search, setSearch] = useState("");
  const number = choice.during === present ? choice.number : present;
  if (!event.round) return <Empty icon={Users} title={text.noPairings} />;

  const sought = search.trim().toLowerCase();
  const isSought = (table: TournamentTable): boolean =>
    `${table.table}` === sought ||
    namesAt(event, table).some((name) => name.toLowerCase().includes(sought));
  return (
    <>
      <div className="row">
        <RoundField
          event={event}
          value={number}
          onChange={(chosen) => setChoice({ number: chosen, during: present })}
        />
        {(sought || event.round.tables.length >= SEARCH_FROM_TABLES) && (
          <TextField
            type="search"
            label={`${text.player} / ${text.table}`}
            value={search}
            onChange={setSearch}
          />
        )}
      </div>
      <WithRound {...{ event, number }}>
        {(round) => (
          <TableList {...props} round={{ ...round, tables: round.tables.filter(isSought) }} />
        )}
      </WithRound>
    </>
  );
}
