// Again and again, every player's connection is cut at the same instant, and each resumes on the next target.
// An update that is missed or repeated is an error, and an intent that was in flight is sent again.

import { dismiss, provision } from "./lib/accounts.js";
import { everyMatchFinishes, p99Under } from "./lib/metrics.js";
import { arrive, commonOptions, countingErrors, onceEach, playMatch, timeIntoRun } from "./lib/player.js";
import { matchCount, number } from "./lib/settings.js";

const matches = matchCount(100);
const players = 2 * matches;
const rampSeconds = number("RAMP_S", 5);
const stormEveryMs = 1000 * number("STORM_EVERY_S", 15);

export const options = {
  ...commonOptions,
  scenarios: onceEach(players),
  thresholds: {
    ...everyMatchFinishes(matches),
    resumes: [`count>=${players}`],
    time_to_resume: p99Under("RESUME_P99_MS", 2000),
  },
};

export const setup = () => provision(players);
export const teardown = dismiss;

function nextDropAt() {
  const stormsSoFar = Math.floor((Date.now() - timeIntoRun(0)) / stormEveryMs);
  return timeIntoRun(0) + (stormsSoFar + 1) * stormEveryMs;
}

export default function (batch) {
  arrive(players, rampSeconds);
  return countingErrors(() => playMatch(batch, { nextDropAt }));
}
