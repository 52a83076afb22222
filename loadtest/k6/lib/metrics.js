import { Counter, Trend } from "k6/metrics";

import { number } from "./settings.js";

const errors = new Counter("errors");
export const matchesFinished = new Counter("matches_finished");
export const seatsFinished = new Counter("seats_finished");
export const moves = new Counter("moves");
export const resumes = new Counter("resumes");
export const intentToAck = new Trend("intent_to_ack", true);
export const timeToMatch = new Trend("time_to_match", true);
export const timeToResume = new Trend("time_to_resume", true);

export function recordError(error) {
  errors.add(1);
  console.error(error.message ?? String(error));
}

/** A k6 threshold on a trend's 99th percentile, which the setting `name` can change. */
export function p99Under(name, fallbackMs) {
  return [`p(99)<${number(name, fallbackMs)}`];
}

/** A percentile of no samples passes, so it is the counts that fail a run in which nothing happened. */
export function everyMatchFinishes(matches) {
  return {
    errors: ["count==0"],
    matches_finished: [`count>=${matches}`],
    seats_finished: [`count>=${2 * matches}`],
    intent_to_ack: p99Under("ACK_P99_MS", 250),
  };
}
