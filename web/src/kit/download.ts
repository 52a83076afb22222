const REVOKE_AFTER_MS = 60_000;

/** Has the browser save a file. */
export function download(name: string, content: string | Uint8Array, type = "text/plain"): void {
  const part = typeof content === "string" ? content : new Uint8Array(content);
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([part], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), REVOKE_AFTER_MS);
}
