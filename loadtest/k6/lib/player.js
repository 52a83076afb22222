// What the scenarios are made of. A virtual user is one player.

import { sleep } from "k6";
import exec from "k6/execution";

import { accessToken, playerNumber } from "./accounts.js";
import { call, disconnect } from "./connection.js";
import { findMatch } from "./lobby.js";
import { matchesFinished, recordError, seatsFinished } from "./metrics.js";
import { Seat } from "./seat.js";
import { number } from "./settings.js";
import { trialDeck, wasPlayedOut } from "./vanguard.js";

const QUEUE_PATIENCE_MS = 120_000;
/** So that a dead target is not called in a tight loop. */
const PAUSE_AFTER_ERROR_S = 1;

/** Far longer than a match at a second a move. */
export const MATCH_TIME_MAX = "30m";

export const commonOptions = {
  setupTimeout: "3m",
  teardownTimeout: "3m",
  summaryTrendStats: ["med", "p(95)", "p(99)", "max", "count"],
};

/** The `scenarios` option under which each of `players` plays once. */
export function onceEach(players) {
  return { players: { executor: "per-vu-iterations", vus: players, iterations: 1, maxDuration: MATCH_TIME_MAX } };
}

/** The time that lies `seconds` into the run, which is the same for every player. */
export function timeIntoRun(seconds) {
  return exec.scenario.startTime + 1000 * seconds;
}

/** Waits for this player's turn among `players` who arrive evenly over `seconds`, from `after` seconds into the run. */
export function arrive(players, seconds, { after = 0 } = {}) {
  const dueAt = timeIntoRun(after + (seconds * playerNumber()) / players);
  sleep(Math.max(0, dueAt - Date.now()) / 1000);
}

/** k6 only logs an exception and carries on. Counted, it fails the run. */
export async function countingErrors(work) {
  try {
    await work();
  } catch (error) {
    recordError(error);
    disconnect();
    sleep(PAUSE_AFTER_ERROR_S);
  }
}

let starterDeckId = null;

/** The id of this player's free deck, which the first call claims. */
export function starterDeck(batch) {
  const claim = { idempotencyKey: "starter", trialDeck: trialDeck(playerNumber()), skipTutorial: true };
  starterDeckId ??= call("EconomyService/ClaimStarter", claim, accessToken(batch)).deckId;
  return starterDeckId;
}

/**
 * Queues, plays the match to its end and returns its id. `pace` is as for `Seat`. With `lastCallAt`, a player
 * who is still unpaired at that time leaves without an error.
 */
export async function playMatch(batch, { lastCallAt = Infinity, ...pace } = {}) {
  const giveUpAt = Math.min(lastCallAt, Date.now() + QUEUE_PATIENCE_MS);
  const matchId = await findMatch(accessToken(batch), starterDeck(batch), giveUpAt);
  if (!matchId) {
    if (giveUpAt === lastCallAt) return null;
    throw new Error(`no opponent came within ${QUEUE_PATIENCE_MS} ms`);
  }
  await playSeat(batch, matchId, pace);
  return matchId;
}

/** Takes this player's seat in a match, and plays it to its end. */
export async function playSeat(batch, matchId, { thinkMs = 1000, ...pace } = {}) {
  const { ticket, seat } = call("MatchService/IssueTicket", { matchId }, accessToken(batch));
  const outcome = await new Seat(ticket, { ...pace, thinkMs: number("THINK_MS", thinkMs) }).play();
  if (!wasPlayedOut(outcome)) throw new Error(`match ${matchId} ended by ${outcome.reason}`);
  seatsFinished.add(1);
  if (seat === 0) matchesFinished.add(1, { reason: outcome.reason });
}
