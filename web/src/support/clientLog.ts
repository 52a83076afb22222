/** What has gone wrong in this tab, for a bug report. It leaves the browser only with one. */

const ENTRIES_MAX = 20;
/** With three bytes to a character at most, the whole log fits the server's 32 KiB. */
const ENTRY_CHARS_MAX = 450;

const entries: string[] = [];

function note(fault: unknown): void {
  const words = fault instanceof Error ? (fault.stack ?? fault.message) : String(fault);
  const entry = `${new Date().toISOString()} ${location.pathname} ${words}`;
  entries.push(entry.slice(0, ENTRY_CHARS_MAX));
  entries.splice(0, entries.length - ENTRIES_MAX);
}

export function keepClientLog(): void {
  addEventListener("error", (event) => note(event.error ?? event.message));
  addEventListener("unhandledrejection", (event) => note(event.reason));
}

export function clientLog(): string {
  const browser = `${navigator.userAgent}; ${navigator.language}; ${innerWidth}×${innerHeight}`;
  return [browser.slice(0, ENTRY_CHARS_MAX), ...entries].join("\n");
}
