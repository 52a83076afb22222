// Does it work at all? Two matches, played as fast as the server answers.

import { dismiss, provision } from "./lib/accounts.js";
import { everyMatchFinishes } from "./lib/metrics.js";
import { commonOptions, countingErrors, onceEach, playMatch } from "./lib/player.js";
import { matchCount } from "./lib/settings.js";

const matches = matchCount(2);

export const options = { ...commonOptions, scenarios: onceEach(2 * matches), thresholds: everyMatchFinishes(matches) };

export const setup = () => provision(2 * matches);
export const teardown = dismiss;

export default function (batch) {
  return countingErrors(() => playMatch(batch, { thinkMs: 0 }));
}
