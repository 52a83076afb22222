import { create } from "@bufbuild/protobuf";
import { type Duration, durationMs } from "@bufbuild/protobuf/wkt";
import { type Account, Role } from "@/gen/croupier/v1/account_pb";
import {
  type Entrant,
  type Tournament,
  type TournamentBoard,
  type TournamentRound,
  TournamentSchema,
  type TournamentSettings,
  TournamentSettingsSchema,
  TournamentStage,
  type TournamentStanding,
  type TournamentTable,
  type TournamentView,
} from "@/gen/croupier/v1/tournament_state_pb";

export const MINUTE_MS = 60_000;

/** An event as its stream has told it so far. */
export interface LiveEvent {
  id: string;
  tournament: Tournament;
  settings: TournamentSettings;
  entrants: Map<number, Entrant>;
  round: TournamentRound | undefined;
  earlierCut: TournamentRound[];
  standings: TournamentStanding[];
  /** From the browser's clock to the one that the deadlines are on. */
  clockOffsetMs: number;
}

function withChanges(
  round: TournamentRound | undefined,
  part: TournamentRound | undefined,
): TournamentRound | undefined {
  const changed = new Map(part?.tables.map((table) => [table.table, table]));
  return (
    round && { ...round, tables: round.tables.map((table) => changed.get(table.table) ?? table) }
  );
}

export function applyFrame(before: LiveEvent | undefined, view: TournamentView): LiveEvent {
  const tournament = view.tournament ?? create(TournamentSchema);
  const kept = view.partial ? before : undefined;
  const entrants = new Map(kept?.entrants);
  for (const entrant of view.entrants) entrants.set(entrant.entrantId, entrant);
  return {
    id: tournament.tournamentId,
    tournament,
    settings: tournament.settings ?? create(TournamentSettingsSchema),
    entrants,
    round: kept ? withChanges(kept.round, view.round) : view.round,
    earlierCut: kept?.earlierCut ?? view.earlierCut,
    standings: kept && view.standings.length === 0 ? kept.standings : view.standings,
    clockOffsetMs: Number(view.serverTimeMs) - Date.now(),
  };
}

export function nameOf(event: LiveEvent, entrantId: number): string {
  const entrant = event.entrants.get(entrantId);
  const tag = event.settings.squads ? "" : entrant?.members[0]?.teamTag;
  return `${tag ? `[${tag}] ` : ""}${entrant?.name ?? ""}`;
}

export type Names = [first: string, second: string];

/** Of a table's sides, or between squads of those who play at one board. */
export function namesAt(event: LiveEvent, table: TournamentTable, board?: TournamentBoard): Names {
  if (!board || !event.settings.squads)
    return [nameOf(event, table.first), nameOf(event, table.second)];
  const member = (entrantId: number, index: number): string =>
    event.entrants.get(entrantId)?.members[index]?.name ?? "";
  return [member(table.first, board.firstMember), member(table.second, board.secondMember)];
}

export function isOver({ tournament: { stage } }: LiveEvent): boolean {
  return stage === TournamentStage.FINISHED || stage === TournamentStage.CANCELLED;
}

/** The cut's rounds so far, from the first. */
export function cutRounds({ round, earlierCut }: LiveEvent): TournamentRound[] {
  return round?.cut ? [...earlierCut, round] : [];
}

/** Until a round is complete, everyone is level. */
export function hasStandings({ standings }: LiveEvent): boolean {
  return standings.some(({ wins, losses, draws }) => wins + losses + draws > 0);
}

export interface Place {
  entrant: Entrant;
  member: number;
  /** False while the place is only kept for the user. */
  joined: boolean;
}

/** Several squads may keep a place for one user, so one that they have taken comes first. */
export function placeOf(event: LiveEvent, userId: string): Place | undefined {
  const places = [...event.entrants.values()].flatMap((entrant) =>
    entrant.members.flatMap(({ userId: id, joined }, member) =>
      id === userId ? { entrant, member, joined } : [],
    ),
  );
  return places.find(({ joined }) => joined) ?? places[0];
}

/** The server decides; this and `isStaff` only hide what it would refuse. */
export function isOrganizer({ tournament }: LiveEvent, account: Account): boolean {
  return account.role === Role.ADMIN || account.userId === tournament.organizerId;
}

export function isStaff(event: LiveEvent, account: Account): boolean {
  return isOrganizer(event, account) || event.tournament.judgeIds.includes(account.userId);
}

export function inMinutes(span: Duration | undefined): number {
  return span ? durationMs(span) / MINUTE_MS : 0;
}
