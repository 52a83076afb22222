// Everybody follows the global channel and talks: mostly to one friend, and every fifth time to all.

import { Counter, Trend } from "k6/metrics";

import { accessToken, playerNumber, provision } from "./lib/accounts.js";
import { call, disconnect, loadServices, openStream } from "./lib/connection.js";
import { p99Under } from "./lib/metrics.js";
import { arrive, commonOptions, countingErrors, onceEach, timeIntoRun } from "./lib/player.js";
import { matchCount, number } from "./lib/settings.js";

loadServices("chat", "social");

const GLOBAL_EVERY = 5;
const PATIENCE_MS = 60_000;

const players = 2 * matchCount(100);
const messages = number("MESSAGES", 10);
const rampS = number("RAMP_S", 10);
/** The server allows five messages in ten seconds. */
const pauseMs = number("PAUSE_MS", 5000);

const timeToSend = new Trend("time_to_send", true);
const timeToHear = new Trend("time_to_hear", true);
const conversationsWhole = new Counter("conversations_whole");

export const options = {
  ...commonOptions,
  scenarios: onceEach(players),
  thresholds: {
    errors: ["count==0"],
    conversations_whole: [`count>=${players}`],
    time_to_send: p99Under("CHANGE_P99_MS", 500),
    time_to_hear: p99Under("HEAR_P99_MS", 500),
  },
};

export const setup = () => provision(players);

const pause = (ms) => new Promise((resolve) => setTimeout(resolve, Math.max(0, ms)));
const isGlobal = (turn) => (turn + playerNumber()) % GLOBAL_EVERY === 0;
const ask = (batch, method, request) => call(method, request, accessToken(batch));
const change = (batch, method, request) => ask(batch, method, { idempotencyKey: crypto.randomUUID(), ...request });

/** `ready` resolves once the friend is online, and `done` once every message of theirs has been heard. */
function listen(batch, friendId) {
  const heard = new Set();
  let meet;
  const met = new Promise((resolve) => (meet = resolve));
  const stream = openStream("LobbyService/WatchSession", accessToken(batch), ({ presences, chatMessage, chatGap }) => {
    if (chatGap) throw new Error("the stream fell behind");
    if (presences?.byUserId[friendId] === "PRESENCE_ONLINE") meet();
    if (!chatMessage) return;
    timeToHear.add(Date.now() - Number(chatMessage.text.split(" ").at(-1)));
    if (chatMessage.author.userId !== friendId) return;
    if (heard.has(chatMessage.messageId)) throw new Error(`message ${chatMessage.messageId} came twice`);
    if (heard.add(chatMessage.messageId).size === messages) stream.finish();
  });
  stream.write({ globalChat: true });
  const silence = () => stream.fail(new Error(`heard ${heard.size} of a friend's ${messages} messages`));
  const timer = setTimeout(silence, 1000 * rampS + messages * pauseMs + PATIENCE_MS);
  const done = stream.done.finally(() => clearTimeout(timer));
  return { ready: Promise.race([met, done]), done };
}

async function talk(batch, friendId) {
  await pause(timeIntoRun(rampS) + Math.random() * pauseMs - Date.now());
  for (let turn = 0; turn < messages; turn++) {
    const sentAt = Date.now();
    const channel = isGlobal(turn) ? {} : { userId: friendId };
    change(batch, "ChatService/SendMessage", { channel, text: `line ${turn} at ${sentAt}` });
    timeToSend.add(Date.now() - sentAt);
    await pause(pauseMs);
  }
}

export default function (batch) {
  return countingErrors(async () => {
    arrive(players, rampS);
    const friendId = change(batch, "SocialService/AddFriend", { login: batch.prefix + (playerNumber() ^ 1) }).person
      .userId;
    const { ready, done } = listen(batch, friendId);
    await ready;
    await Promise.all([talk(batch, friendId), done]);
    const history = ask(batch, "ChatService/ListMessages", { channel: { userId: friendId }, pageSize: 1 });
    if (history.messages.length === 0) throw new Error("the conversation has no history");
    conversationsWhole.add(1);
    disconnect();
  });
}
