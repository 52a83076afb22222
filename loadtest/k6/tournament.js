// One event that runs itself: everybody enters and checks in, plays the Swiss rounds and a final, and reads the archive.

import { sleep } from "k6";
import { Counter, Trend } from "k6/metrics";

import { accessToken, provision } from "./lib/accounts.js";
import { call, disconnect, loadServices, openStream } from "./lib/connection.js";
import { everyMatchFinishes, p99Under } from "./lib/metrics.js";
import { arrive, commonOptions, countingErrors, playSeat, starterDeck } from "./lib/player.js";
import { matchCount, number } from "./lib/settings.js";

loadServices("organizer", "tournament");

const tables = matchCount(32);
const players = 2 * tables;
const rounds = number("ROUNDS", 3);

const timeToEnter = new Trend("time_to_enter", true);
const archivesRead = new Counter("archives_read");

export const options = {
  ...commonOptions,
  scenarios: { players: { executor: "per-vu-iterations", vus: players, iterations: 1, maxDuration: "12h" } },
  thresholds: {
    ...everyMatchFinishes(tables * rounds + 1),
    archives_read: [`count>=${players}`],
    time_to_enter: p99Under("CHANGE_P99_MS", 500),
  },
};

export function setup() {
  return provision(players, (adminToken) => {
    const startsAtMs = Date.now() + 1000 * (number("RAMP_S", 10) + number("CHECK_IN_S", 20));
    const settings = {
      name: "k6 Cup",
      capacity: players,
      rounds,
      cut: 2,
      breakTime: "1s",
      checkIn: "86400s",
      startsAtMs,
    };
    const { tournament } = call(
      "OrganizerService/CreateTournament",
      { idempotencyKey: crypto.randomUUID(), settings },
      adminToken,
    );
    return { tournamentId: tournament.tournamentId };
  });
}

function change(batch, method, request = {}) {
  const startedAt = Date.now();
  const address = { idempotencyKey: crypto.randomUUID(), tournamentId: batch.tournamentId };
  const response = call(`TournamentService/${method}`, { ...address, ...request }, accessToken(batch));
  timeToEnter.add(Date.now() - startedAt);
  return response;
}

/** Resolves to the player's next match, or to null once the event is finished. */
function nextMatch(batch, entrantId, played) {
  const stream = openStream("TournamentService/WatchTournament", accessToken(batch), ({ view }) => {
    if (view?.tournament.stage === "TOURNAMENT_STAGE_CANCELLED")
      throw new Error("too few checked in: raise CHECK_IN_S");
    if (view?.tournament.stage === "TOURNAMENT_STAGE_FINISHED") stream.finish(null);
    const table = view?.round?.tables.find(({ first, second }) => first === entrantId || second === entrantId);
    const matchId = table?.boards[0]?.matchId;
    if (matchId && matchId !== played) stream.finish(matchId);
  });
  stream.write({ tournamentId: batch.tournamentId });
  // k6 has no other way to cancel a server's stream.
  return stream.done.finally(disconnect);
}

function readArchive(batch) {
  sleep(Math.random());
  const { decks, standings } = call(
    "TournamentService/GetTournamentArchive",
    { tournamentId: batch.tournamentId },
    accessToken(batch),
  );
  if (decks.length !== players || standings.length !== players) {
    throw new Error(`the archive has ${decks.length} decks and ${standings.length} places`);
  }
  archivesRead.add(1);
}

export default function (batch) {
  return countingErrors(async () => {
    arrive(players, number("RAMP_S", 10));
    const { entrantId } = change(batch, "EnterTournament", { deckId: starterDeck(batch) }).entrant;
    change(batch, "CheckIn");
    let matchId = await nextMatch(batch, entrantId, null);
    while (matchId) {
      await playSeat(batch, matchId);
      matchId = await nextMatch(batch, entrantId, matchId);
    }
    readArchive(batch);
  });
}
