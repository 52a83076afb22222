// Players sign in and claim their decks. Then everybody joins one queue within a second, and plays the match that they get.

import { dismiss, provision } from "./lib/accounts.js";
import { everyMatchFinishes, p99Under } from "./lib/metrics.js";
import { arrive, commonOptions, countingErrors, onceEach, playMatch, starterDeck } from "./lib/player.js";
import { matchCount, number } from "./lib/settings.js";

const matches = matchCount(200);
const players = 2 * matches;
const rampSeconds = number("RAMP_S", 1);
const SIGN_IN_SECONDS = 10;

export const options = {
  ...commonOptions,
  scenarios: onceEach(players),
  thresholds: { ...everyMatchFinishes(matches), time_to_match: p99Under("MATCH_P99_MS", 5000) },
};

export const setup = () => provision(players);
export const teardown = dismiss;

export default function (batch) {
  return countingErrors(() => {
    arrive(players, SIGN_IN_SECONDS);
    starterDeck(batch);
    arrive(players, rampSeconds, { after: SIGN_IN_SECONDS + 1 });
    return playMatch(batch);
  });
}
