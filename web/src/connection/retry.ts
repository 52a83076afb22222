import { isTransient } from "./failure";

const FIRST_PAUSE_MS = 250;
const PAUSE_MAX_MS = 5000;

/** For an `intent_id` or an `idempotency_key`. `crypto.randomUUID` is missing on plain HTTP. */
export function newKey(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Ends early, without an error, when the signal aborts. */
export function sleep(ms: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const wake = (): void => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", wake);
      resolve();
    };
    const timer = setTimeout(wake, signal?.aborted ? 0 : ms);
    signal?.addEventListener("abort", wake);
  });
}

/** Doubles with each failure. The jitter spreads out the clients of a node that has died. */
export function backOff(failures: number, signal?: AbortSignal): Promise<void> {
  const longest = Math.min(FIRST_PAUSE_MS * 2 ** failures, PAUSE_MAX_MS);
  return sleep(longest * (0.5 + Math.random() / 2), signal);
}

/** Repeats a call that is safe to repeat, for as long as its failures are transient. */
export async function retry<T>(
  call: () => Promise<T>,
  { attempts = Number.POSITIVE_INFINITY, signal }: { attempts?: number; signal?: AbortSignal },
): Promise<T> {
  for (let failures = 0; ; failures++) {
    try {
      return await call();
    } catch (error) {
      if (signal?.aborted || !isTransient(error) || failures + 1 >= attempts) throw error;
      await backOff(failures, signal);
    }
  }
}
