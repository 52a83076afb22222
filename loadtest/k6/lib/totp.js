// The code that an authenticator app would show (RFC 6238).

import { hmac } from "k6/crypto";

export const STEP_S = 30;
const BASE32 = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567";

function decodeBase32(text) {
  const bits = [...text.toUpperCase()].map((letter) => BASE32.indexOf(letter).toString(2).padStart(5, "0")).join("");
  return new Uint8Array(bits.match(/.{8}/g).map((byte) => parseInt(byte, 2))).buffer;
}

export function totpCode(secret, stepsAhead) {
  const counter = new DataView(new ArrayBuffer(8));
  counter.setUint32(4, Math.floor(Date.now() / 1000 / STEP_S) + stepsAhead);
  const digest = hmac("sha1", decodeBase32(secret), counter.buffer, "hex");
  const offset = 2 * parseInt(digest.at(-1), 16);
  const number = parseInt(digest.slice(offset, offset + 8), 16) & 0x7fffffff;
  return String(number % 1e6).padStart(6, "0");
}
