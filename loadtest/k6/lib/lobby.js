import { sleep } from "k6";

import { call, disconnect, isFailedPrecondition, isNotFound, isUnavailable, openStream } from "./connection.js";
import { recordError, timeToMatch } from "./metrics.js";
import { queue } from "./settings.js";

const DRAINING = Symbol("draining");
const JOIN_ATTEMPTS_MAX = 5;

/** An overloaded queue is an error, but the player tries again as a client would, so that nobody is left unpaired. */
function joinQueue(token, deckId) {
  for (let attempt = 1; ; attempt++) {
    try {
      return call("LobbyService/JoinQueue", { queue, deckId }, token).engagement.matchId;
    } catch (error) {
      if (!isUnavailable(error) || attempt === JOIN_ATTEMPTS_MAX) throw error;
      recordError(error);
      sleep(attempt * (0.5 + Math.random()));
    }
  }
}

/** Returns false if the queue has already paired the player. */
export function leaveQueue(token) {
  try {
    call("LobbyService/LeaveQueue", { queue }, token);
    return true;
  } catch (error) {
    if (isFailedPrecondition(error)) return false;
    // Nobody waits in a queue that does not exist, and joining it has been reported.
    if (isNotFound(error)) return true;
    throw error;
  }
}

/** Resolves to the match's id, or to null if the player was still unpaired at `giveUpAt`. */
export async function findMatch(token, deckId, giveUpAt) {
  const joinedAt = Date.now();
  const join = () => joinQueue(token, deckId);
  const matchId = join() || (await awaitPairing(token, giveUpAt)) || (leaveQueue(token) ? null : join());
  if (matchId) timeToMatch.add(Date.now() - joinedAt);
  return matchId;
}

async function awaitPairing(token, giveUpAt) {
  const stream = openStream("LobbyService/WatchSession", token, ({ session, draining }) => {
    const paired = session?.engagements.find((engagement) => engagement.queue === queue && engagement.matchId);
    if (paired) stream.finish(paired.matchId);
    if (draining) stream.finish(DRAINING);
  });
  stream.write({});
  const timer = setTimeout(() => stream.finish(null), giveUpAt - Date.now());
  const result = await stream.done.finally(() => {
    clearTimeout(timer);
    // k6 has no other way to cancel a server's stream.
    disconnect();
  });
  return result === DRAINING ? awaitPairing(token, giveUpAt) : result;
}
