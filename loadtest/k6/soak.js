// Match after match for an hour, which outlasts an access token. Matches under way at the end are played out.

import exec from "k6/execution";

import { dismiss, provision } from "./lib/accounts.js";
import { everyMatchFinishes, p99Under } from "./lib/metrics.js";
import { MATCH_TIME_MAX, arrive, commonOptions, countingErrors, playMatch, timeIntoRun } from "./lib/player.js";
import { matchCount, number } from "./lib/settings.js";

const matches = matchCount(100);
const players = 2 * matches;
const rampSeconds = number("RAMP_S", 20);
const seconds = number("DURATION_S", 3600);
/** Several times a usual match: a table that finishes fewer than one in this time has stalled. */
const SLOW_MATCH_SECONDS = 600;
const matchesPerTable = Math.ceil(seconds / SLOW_MATCH_SECONDS);

export const options = {
  ...commonOptions,
  scenarios: {
    players: { executor: "constant-vus", vus: players, duration: `${seconds}s`, gracefulStop: MATCH_TIME_MAX },
  },
  thresholds: { ...everyMatchFinishes(matches * matchesPerTable), time_to_match: p99Under("MATCH_P99_MS", 30_000) },
};

export const setup = () => provision(players);
export const teardown = dismiss;

export default function (batch) {
  const lastCallAt = timeIntoRun(seconds);
  if (exec.vu.iterationInScenario === 0) arrive(players, rampSeconds);
  return countingErrors(() => playMatch(batch, { lastCallAt }));
}
