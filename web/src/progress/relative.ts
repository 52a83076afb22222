import { useLang, useServerTime } from "@/kit";

const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;
const DAY_MS = 24 * HOUR_MS;

/** Words such as "in 5 hours" for a time on the server's clock. They follow the clock by the minute. */
export function useTimeUntil(): (unixMs: bigint) => string {
  const [lang, now] = [useLang(), useServerTime(MINUTE_MS)];
  const words = new Intl.RelativeTimeFormat(lang);
  return (unixMs) => {
    const left = Number(unixMs) - now;
    if (left >= 2 * DAY_MS) return words.format(Math.round(left / DAY_MS), "day");
    if (left >= 2 * HOUR_MS) return words.format(Math.round(left / HOUR_MS), "hour");
    return words.format(Math.max(1, Math.round(left / MINUTE_MS)), "minute");
  };
}
