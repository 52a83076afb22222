// Everybody signs in with a password at once. The first ones in are playing while the rest are still being hashed.

import { Trend } from "k6/metrics";

import { dismiss, logIn, provision } from "./lib/accounts.js";
import { everyMatchFinishes, p99Under } from "./lib/metrics.js";
import { commonOptions, countingErrors, onceEach, playMatch } from "./lib/player.js";
import { matchCount } from "./lib/settings.js";

const matches = matchCount(50);

const timeToLogIn = new Trend("time_to_log_in", true);

export const options = {
  ...commonOptions,
  scenarios: onceEach(2 * matches),
  thresholds: { ...everyMatchFinishes(matches), time_to_log_in: p99Under("LOGIN_P99_MS", 30_000) },
};

export const setup = () => provision(2 * matches);
export const teardown = dismiss;

export default function (batch) {
  return countingErrors(() => {
    const startedAt = Date.now();
    logIn(batch);
    timeToLogIn.add(Date.now() - startedAt);
    return playMatch(batch);
  });
}
