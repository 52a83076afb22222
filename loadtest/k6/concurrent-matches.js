// 500 matches at once, at a second's thinking per move. Nobody moves until everybody is seated.

import { Counter } from "k6/metrics";

import { dismiss, provision } from "./lib/accounts.js";
import { everyMatchFinishes } from "./lib/metrics.js";
import { arrive, commonOptions, countingErrors, onceEach, playMatch, timeIntoRun } from "./lib/player.js";
import { matchCount, number } from "./lib/settings.js";

const matches = matchCount(500);
const players = 2 * matches;
const rampSeconds = number("RAMP_S", 20);
/** For the last arrivals to be paired and seated. */
const SEATING_SECONDS = 10;

const seatedBeforeStart = new Counter("seated_before_start");

export const options = {
  ...commonOptions,
  scenarios: onceEach(players),
  thresholds: { ...everyMatchFinishes(matches), seated_before_start: [`count==${players}`] },
};

export const setup = () => provision(players);
export const teardown = dismiss;

export default function (batch) {
  const startAt = timeIntoRun(rampSeconds + SEATING_SECONDS);
  const onSeated = () => seatedBeforeStart.add(Date.now() < startAt);
  arrive(players, rampSeconds);
  return countingErrors(() => playMatch(batch, { startAt, onSeated }));
}
