import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { binary, previewPort, serverPort, serverUrl, webFolder } from "./settings";

type Stop = () => Promise<void>;

async function startServer(): Promise<Stop> {
  const data = await mkdtemp(join(tmpdir(), "croupier-web-"));
  const server = spawn(binary, ["dev", "--json", "--port", `${serverPort}`, "--data", data], {
    // A lease that outlasts a busy machine's stalls, and passwords that cost nothing to check.
    env: { CROUPIER_CLUSTER__LEASE: "30s", CROUPIER_AUTH__BCRYPT_COST: "4", ...process.env },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const ended = once(server, "exit");
  const isReady = await Promise.race([
    once(server.stdout, "data").then(() => true),
    ended.then(() => false),
  ]);
  if (!isReady) throw new Error(`${binary} ended before it was ready`);
  process.env.CROUPIER_DATA = data;
  return async () => {
    server.kill("SIGTERM");
    await ended;
    await rm(data, { recursive: true, force: true });
  };
}

async function startPreview(port: number): Promise<Stop> {
  process.env.CROUPIER_URL = serverUrl;
  const { preview } = await import("vite");
  const server = await preview({ root: webFolder, preview: { port, strictPort: true } });
  return () => server.close();
}

/** One server for the whole run. CROUPIER_DATA names the folder of one that is running already. */
export default async function start(): Promise<Stop> {
  const stopPreview = previewPort ? await startPreview(previewPort) : undefined;
  const stopServer = process.env.CROUPIER_DATA ? undefined : await startServer();
  return async () => {
    await stopPreview?.();
    await stopServer?.();
  };
}
