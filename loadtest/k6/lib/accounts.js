// A run's own players: made in bulk before it, and taken out of the queue after it.

import exec from "k6/execution";

import { call } from "./connection.js";
import { leaveQueue } from "./lobby.js";
import { admin } from "./settings.js";

const REFRESH_MARGIN_MS = 60_000;

function signInAll({ prefix, password }, count) {
  const token = call("AccountService/Login", admin).tokens.accessToken;
  return call("StaffService/ProvisionAccounts", { loginPrefix: prefix, count, password }, token).accounts;
}

/** For `setup`. k6 copies the result to every virtual user, so it holds only the short refresh tokens. */
export function provision(count) {
  const batch = { prefix: `k6-${crypto.randomUUID().slice(0, 8)}-`, password: crypto.randomUUID() };
  return { ...batch, refreshTokens: signInAll(batch, count).map((player) => player.tokens.refreshToken) };
}

/** For `teardown`. A ticket that an interrupted run left would pair the next run's player with nobody. */
export function dismiss(batch) {
  for (const player of signInAll(batch, batch.refreshTokens.length)) {
    leaveQueue(player.tokens.accessToken);
  }
}

/** Counts this virtual user from 0. */
export function playerNumber() {
  return exec.vu.idInTest - 1;
}

let tokens = null;

export function logIn({ prefix, password }) {
  tokens = call("AccountService/Login", { login: prefix + playerNumber(), password }).tokens;
}

export function accessToken(batch) {
  if (!tokens || Number(tokens.accessExpiresAtMs) - Date.now() < REFRESH_MARGIN_MS) {
    const refreshToken = tokens?.refreshToken ?? batch.refreshTokens[playerNumber()];
    tokens = call("AccountService/Refresh", { refreshToken }).tokens;
  }
  return tokens.accessToken;
}
