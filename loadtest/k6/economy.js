// A new player's first hour in a few minutes: a starter deck, five boosters, dust, a crafted card, a match and its reward.

import { sleep } from "k6";
import { Counter, Trend } from "k6/metrics";

import { accessToken, dismiss, provision } from "./lib/accounts.js";
import { call, isNotFound } from "./lib/connection.js";
import { everyMatchFinishes, p99Under } from "./lib/metrics.js";
import { arrive, commonOptions, countingErrors, onceEach, playMatch, starterDeck } from "./lib/player.js";
import { matchCount, number } from "./lib/settings.js";

const SET = "BT01";
const BOOSTERS = 5;
/** Four commons give the dust for one. */
const COMMONS = 4;
const SETTLEMENT_POLL_S = 0.1;
const SETTLEMENT_PATIENCE_MS = 60_000;

const matches = matchCount(100);
const players = 2 * matches;

const timeToChange = new Trend("time_to_change", true);
const timeToReward = new Trend("time_to_reward", true);
const booksBalanced = new Counter("books_balanced");

export const options = {
  ...commonOptions,
  scenarios: onceEach(players),
  thresholds: {
    ...everyMatchFinishes(matches),
    books_balanced: [`count>=${players}`],
    time_to_change: p99Under("CHANGE_P99_MS", 500),
    time_to_reward: p99Under("REWARD_P99_MS", 2000),
  },
};

export const setup = () => provision(players);
export const teardown = dismiss;

function ask(batch, method, request = {}) {
  return call(`EconomyService/${method}`, request, accessToken(batch));
}

function change(batch, method, request) {
  sleep((Math.random() * 2 * number("THINK_MS", 1000)) / 1000);
  const startedAt = Date.now();
  const response = ask(batch, method, { idempotencyKey: crypto.randomUUID(), ...request });
  timeToChange.add(Date.now() - startedAt);
  return response;
}

function shop(batch) {
  change(batch, "BuyBoosters", { set: SET, count: BOOSTERS, payment: "PAYMENT_TOKENS" });
  const open = () => change(batch, "OpenBooster", { set: SET, clientSeed: crypto.randomUUID() }).opening.cards;
  const [first] = Array.from({ length: BOOSTERS }, open);
  for (const code of first.slice(0, COMMONS)) {
    change(batch, "Disenchant", { code, count: 1 });
  }
  change(batch, "Craft", { code: first[0], count: 1 });
}

function awaitSettlement(batch, matchId) {
  for (const endedAt = Date.now(); ; sleep(SETTLEMENT_POLL_S)) {
    try {
      const { settlement } = ask(batch, "GetSettlement", { matchId });
      timeToReward.add(Date.now() - endedAt);
      return settlement;
    } catch (error) {
      if (!isNotFound(error) || Date.now() - endedAt > SETTLEMENT_PATIENCE_MS) throw error;
    }
  }
}

function checkWallet(batch, settlement) {
  const changes = ask(batch, "ListLedger").entries.flatMap((entry) => entry.changes);
  const { wallet } = ask(batch, "GetWallet");
  for (const currency of ["gold", "dust", "tokens"]) {
    const booked = changes.filter(({ asset }) => asset === currency).reduce((sum, it) => sum + Number(it.amount), 0);
    if (booked !== Number(wallet[currency])) {
      throw new Error(`the wallet has ${wallet[currency]} ${currency}, and the ledger ${booked}`);
    }
  }
  if (settlement.payments[0]?.kind !== "match_reward") throw new Error(`match ${settlement.matchId} paid nothing`);
  booksBalanced.add(1);
}

export default function (batch) {
  return countingErrors(async () => {
    arrive(players, number("RAMP_S", 10));
    starterDeck(batch);
    shop(batch);
    checkWallet(batch, awaitSettlement(batch, await playMatch(batch)));
  });
}
