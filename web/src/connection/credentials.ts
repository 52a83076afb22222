import { fromJson, type JsonValue, toJson } from "@bufbuild/protobuf";
import {
  type Account,
  AccountSchema,
  type Tokens,
  TokensSchema,
} from "../gen/croupier/v1/account_pb";

/** The part of `localStorage` that is used. */
export type Store = Pick<Storage, "getItem" | "setItem" | "removeItem">;

export interface Credentials {
  account: Account;
  tokens: Tokens;
  /** Kept with the refresh token, so that two tabs that spend it at once count as one retry. */
  refreshKey: string;
}

/** The number is the version of the stored form. */
export const CREDENTIALS_KEY = "croupier.credentials.1";
export const DEVICE_KEY = "croupier.device.1";

export function readCredentials(store: Store): Credentials | undefined {
  const text = store.getItem(CREDENTIALS_KEY);
  if (text === null) return undefined;
  try {
    const saved: { account: JsonValue; tokens: JsonValue; refreshKey: string } = JSON.parse(text);
    return {
      account: fromJson(AccountSchema, saved.account, { ignoreUnknownFields: true }),
      tokens: fromJson(TokensSchema, saved.tokens, { ignoreUnknownFields: true }),
      refreshKey: saved.refreshKey,
    };
  } catch {
    return undefined;
  }
}

export function writeCredentials(store: Store, { account, tokens, refreshKey }: Credentials): void {
  const saved = {
    account: toJson(AccountSchema, account),
    tokens: toJson(TokensSchema, tokens),
    refreshKey,
  };
  store.setItem(CREDENTIALS_KEY, JSON.stringify(saved));
}
