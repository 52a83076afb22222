import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { TOTP } from "otpauth";
import { Connection, newKey, type Store } from "@/connection";
import { binary, serverUrl } from "./settings";

export type RoleName = "player" | "organizer" | "moderator" | "admin";

export interface TestAccount {
  login: string;
  password: string;
  userId: string;
  /** An admin's. The code of the present 30 seconds has been spent. */
  totpSecret?: string;
  /** Calls the server as this user, for setting a scene. */
  api: Connection;
  /** What a browser needs in `localStorage` to be signed in as this user. */
  storage: Map<string, string>;
}

export const PASSWORD = "correct horse battery";

export function freshLogin(prefix = "player"): string {
  return `${prefix}-${newKey().slice(0, 6)}`;
}

/** Each code works once. The server also takes that of the next step, with `stepsAhead` of 1. */
export function totpCode(secret: string, stepsAhead = 0): string {
  return new TOTP({ secret }).generate({ timestamp: Date.now() + stepsAhead * 30_000 });
}

/** Runs `croupier admin ...` on the tests' server, and gives what it prints. */
export async function croupierAdmin<Output>(...words: string[]): Promise<Output> {
  const config = join(process.env.CROUPIER_DATA ?? "", "dev.toml");
  const env = {
    ...process.env,
    CROUPIER_ADMIN_PASSWORD: PASSWORD,
    CROUPIER_AUTH__BCRYPT_COST: "4",
  };
  const command = ["admin", ...words, "--json", "--config", config];
  return JSON.parse((await promisify(execFile)(binary, command, { env })).stdout);
}

/** A login that begins with "test-" has every card and plenty of each currency. */
export async function newAccount(
  role: RoleName = "player",
  login = freshLogin(role),
): Promise<TestAccount> {
  const storage = new Map<string, string>();
  const store: Store = {
    getItem: (key) => storage.get(key) ?? null,
    setItem: (key, value) => storage.set(key, value),
    removeItem: (key) => storage.delete(key),
  };
  const api = new Connection(serverUrl, store);
  let totpSecret: string | undefined;
  if (role === "player") {
    await api.register(login, PASSWORD, "tests");
  } else {
    type Created = { totp?: { secret: string } };
    totpSecret = (await croupierAdmin<Created>("create", login, "--role", role)).totp?.secret;
    await api.signIn(login, PASSWORD, "tests", totpSecret && totpCode(totpSecret));
  }
  const userId = api.account?.userId ?? "";
  return { login, password: PASSWORD, userId, totpSecret, api, storage };
}
