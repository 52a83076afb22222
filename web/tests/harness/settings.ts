import { existsSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

const { env } = process;

export const webFolder = fileURLToPath(new URL("../..", import.meta.url));
export const binary = resolve(env.CROUPIER_BINARY ?? join(webFolder, "../target/debug/croupier"));
export const serverPort = Number(env.CROUPIER_PORT ?? 7490);
export const serverUrl = `http://127.0.0.1:${serverPort}`;

/** With CROUPIER_PREVIEW set, Vite serves `dist` on the next port, and the binary needs no pages. */
export const previewPort = env.CROUPIER_PREVIEW ? serverPort + 1 : undefined;
export const pagesUrl = `http://127.0.0.1:${previewPort ?? serverPort}`;

export function chromiumPath(): string | undefined {
  const folders = (env.PATH ?? "").split(delimiter);
  const candidates = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
    folders.map((folder) => join(folder, name)),
  );
  return env.CHROMIUM ?? candidates.find((path) => existsSync(path));
}
