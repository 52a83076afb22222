import { isTransient, reasonOf } from "./failure";
import { backOff } from "./retry";

export interface Following<Frame> {
  /** Opens the stream, from wherever the last one left off. */
  open(signal: AbortSignal): AsyncIterable<Frame>;
  onFrame(frame: Frame): void;
  /** The stream broke, and is about to be opened again. */
  onBreak?(): void;
  /** Whether to reopen after this failure too, beyond the transient ones. */
  forgives?(error: unknown): boolean;
  heartbeatMs: number;
  signal: AbortSignal;
}

/** Two missed heartbeats, and some slack for the second. */
const SILENT_HEARTBEATS_MAX = 2.5;
const MENDED_BY_REFRESH = ["TOKEN_EXPIRED", "TOKEN_REVOKED"];

/** Keeps a server stream open until the signal aborts. Throws a failure that reopening cannot mend. */
export async function follow<Frame>(following: Following<Frame>): Promise<void> {
  const { signal, heartbeatMs } = following;
  let failures = 0;
  while (!signal.aborted) {
    const attempt = new AbortController();
    const giveUp = (): void => attempt.abort();
    let watchdog = setTimeout(giveUp, heartbeatMs * SILENT_HEARTBEATS_MAX);
    try {
      for await (const frame of following.open(AbortSignal.any([signal, attempt.signal]))) {
        if (signal.aborted) return;
        clearTimeout(watchdog);
        watchdog = setTimeout(giveUp, heartbeatMs * SILENT_HEARTBEATS_MAX);
        failures = 0;
        following.onFrame(frame);
      }
    } catch (error) {
      const mayMend = isTransient(error) || MENDED_BY_REFRESH.includes(reasonOf(error) ?? "");
      if (!signal.aborted && !mayMend && !following.forgives?.(error)) throw error;
    } finally {
      clearTimeout(watchdog);
      giveUp();
    }
    if (signal.aborted) return;
    following.onBreak?.();
    await backOff(failures++, signal);
  }
}
