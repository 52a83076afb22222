// Registers a player, queues, and plays one Vanguard match over gRPC-Web, as a browser would.
// Start it twice, and the two meet. It resumes a stream that breaks, and repeats a move that got no answer.

import { setTimeout as sleep } from "node:timers/promises";
import { anyPack, anyUnpack } from "@bufbuild/protobuf/wkt";
import { type CallOptions, Code, ConnectError, createClient } from "@connectrpc/connect";
import { createGrpcWebTransport } from "@connectrpc/connect-web";
import { AccountService } from "./gen/croupier/v1/account_pb.js";
import { EconomyService } from "./gen/croupier/v1/economy_pb.js";
import { LobbyService } from "./gen/croupier/v1/lobby_pb.js";
import { MatchService, type Outcome, SeatResult } from "./gen/croupier/v1/match_pb.js";
import { IntentSchema } from "./gen/croupier/vanguard/v1/intent_pb.js";
import { type Prompt, PromptKind, PromptSchema } from "./gen/croupier/vanguard/v1/prompt_pb.js";

const ATTEMPTS_MAX = 60;
/** A broken connection is `Unknown`. */
const PASSING = [Code.Unavailable, Code.ResourceExhausted, Code.Unknown];

const transport = createGrpcWebTransport({ baseUrl: process.argv[2] ?? "http://127.0.0.1:7400" });
const matches = createClient(MatchService, transport);

function bearer(token: string): CallOptions {
  return { headers: { authorization: `Bearer ${token}` } };
}

/** For what is safe to repeat. The jitter spreads out the clients of a node that has died. */
async function retry<T>(call: () => Promise<T>): Promise<T> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await call();
    } catch (error) {
      if (attempt === ATTEMPTS_MAX || !PASSING.includes(ConnectError.from(error).code)) throw error;
      await sleep(500 + 500 * Math.random());
    }
  }
}

/** Returns a new player's access token. */
async function register(): Promise<string> {
  const login = `script-${crypto.randomUUID().slice(0, 8)}`;
  const accounts = createClient(AccountService, transport);
  const { tokens } = await accounts.register({ login, password: crypto.randomUUID() });
  return tokens?.accessToken ?? "";
}

/** Takes the free deck, waits for an opponent, and returns the match's id. */
async function findMatch(token: string): Promise<string> {
  const claim = { idempotencyKey: "starter", trialDeck: "TD01", skipTutorial: true };
  const economy = createClient(EconomyService, transport);
  const { deckId } = await economy.claimStarter(claim, bearer(token));
  const lobby = createClient(LobbyService, transport);
  await lobby.joinQueue({ queue: "casual", deckId }, bearer(token));

  // Leaving the loop does not close a stream.
  const watching = new AbortController();
  const frames = lobby.watchSession({}, { ...bearer(token), signal: watching.signal });
  for await (const { frame } of frames) {
    const seated = frame.case === "session" && frame.value.engagements.find((it) => it.matchId);
    if (seated) {
      watching.abort();
      return seated.matchId;
    }
  }
  throw new Error("The server closed the session before an opponent came.");
}

/** Every intent that a prompt lists is legal. This rides and attacks whenever it can. */
async function answer(prompt: Prompt, seenSeq: bigint, credential: string): Promise<void> {
  const eager = prompt.intents.find((it) => ["ride", "attack"].includes(it.action.case ?? ""));
  const intent = eager ?? prompt.defaultIntent;
  if (!intent) throw new Error("A prompt has no default.");
  console.log(`${PromptKind[prompt.kind]}: ${intent.action.case}`);

  // Sent again unchanged, it is applied at most once.
  const move = { intentId: `prompt-${prompt.id}`, intent: anyPack(IntentSchema, intent), seenSeq };
  const { result } = await retry(() => matches.submit(move, bearer(credential)));
  if (result.case === "rejected") console.log(`Rejected: ${result.value.message}`);
}

function play(ticket: string): Promise<Outcome> {
  let credential = ticket;
  let afterSeq: bigint | undefined;
  let answered = 0;
  return retry(async () => {
    for await (const { frame } of matches.watch({ afterSeq }, bearer(credential))) {
      if (frame.case === "attached") credential = frame.value.resumeToken;
      if (frame.case !== "update") continue;
      const update = frame.value;
      if (update.outcome) return update.outcome;
      // An open prompt comes again with each update, so answer each id once.
      const prompt = update.prompt && anyUnpack(update.prompt, PromptSchema);
      if (prompt && prompt.id > answered) {
        await answer(prompt, update.seq, credential);
        answered = prompt.id;
      }
      afterSeq = update.seq;
    }
    throw new ConnectError("the stream ended before the match did", Code.Unavailable);
  });
}

try {
  const token = await register();
  console.log("Waiting for an opponent...");
  const matchId = await findMatch(token);
  const { ticket, seat = 0 } = await matches.issueTicket({ matchId }, bearer(token));
  const { results, reason } = await play(ticket);
  console.log(`${SeatResult[results[seat] ?? SeatResult.UNSPECIFIED]} by ${reason}`);
} catch (error) {
  console.error(ConnectError.from(error).message);
  process.exitCode = 1;
}
