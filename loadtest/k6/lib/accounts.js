// A run's own players: made in bulk before it, and taken out of the queue after it.

import { sleep } from "k6";
import exec from "k6/execution";

import { call, isPermissionDenied } from "./connection.js";
import { leaveQueue } from "./lobby.js";
import { admin, adminTotp } from "./settings.js";
import { STEP_S, totpCode } from "./totp.js";

const REFRESH_MARGIN_MS = 60_000;

/** A code works once, so a run that follows another closely takes the next one, or waits for it. */
function signInAsAdmin() {
  const signIn = (stepsAhead) => call("AccountService/Login", { ...admin, totpCode: totpCode(adminTotp, stepsAhead) });
  for (const stepsAhead of [0, 1]) {
    try {
      return signIn(stepsAhead).tokens;
    } catch (error) {
      if (!isPermissionDenied(error)) throw error;
    }
  }
  sleep(STEP_S);
  return signIn(1).tokens;
}

function signInAll({ prefix, password }, count, adminToken) {
  return call("StaffService/ProvisionAccounts", { loginPrefix: prefix, count, password }, adminToken).accounts;
}

/**
 * For `setup`. k6 copies the result to every virtual user, so it holds only the short refresh tokens,
 * and whatever `prepare` makes with the admin's token.
 */
export function provision(count, prepare = () => ({})) {
  const batch = { prefix: `k6-${crypto.randomUUID().slice(0, 8)}-`, password: crypto.randomUUID() };
  const adminToken = signInAsAdmin().accessToken;
  const players = signInAll(batch, count, adminToken);
  return { ...batch, ...prepare(adminToken), refreshTokens: players.map((player) => player.tokens.refreshToken) };
}

/** For `teardown`. A ticket that an interrupted run left would pair the next run's player with nobody. */
export function dismiss(batch) {
  for (const player of signInAll(batch, batch.refreshTokens.length, signInAsAdmin().accessToken)) {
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
