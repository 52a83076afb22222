import type { Any } from "@bufbuild/protobuf/wkt";
import { type CallOptions, type Client, createClient } from "@connectrpc/connect";
import {
  type IssueTicketResponse,
  MatchService,
  type SubmitResponse,
  type Update,
  type WatchResponse,
} from "../gen/croupier/v1/match_pb";
import type { Connection } from "./connection";
import { reasonOf } from "./failure";
import { follow } from "./follow";
import { newKey, retry } from "./retry";

export type SeatStatus = "connecting" | "live" | "reconnecting" | "taken_over" | "over" | "failed";

export interface SeatListener {
  /** Says which seat is the user's, and who plays. It comes before any update. */
  onTicket(ticket: IssueTicketResponse): void;
  /** Each update once, in order. */
  onUpdate(update: Update): void;
  onStatus(status: SeatStatus, error?: unknown): void;
}

/** A call to a frozen node would otherwise wait for ever. */
const CALL_TIMEOUT_MS = 15_000;
const QUERY_ATTEMPTS = 3;

/** A seat in a match, or a spectator's place, that outlasts broken streams and lost answers. */
export class Seat {
  private readonly matches: Client<typeof MatchService>;
  private readonly closed = new AbortController();
  private token = "";
  private canResume = false;
  private lastSeq?: bigint;
  /** A frozen node may still act on each of these, and so take the seat from a later stream. */
  private unansweredAttaches = 0;

  constructor(
    private readonly connection: Connection,
    private readonly matchId: string,
    private readonly listener: SeatListener,
  ) {
    this.matches = createClient(MatchService, connection.plainTransport);
  }

  /** Follows the match to its end. Call it again to take the seat back, or after a failure. */
  async watch(): Promise<void> {
    const over = new AbortController();
    this.listener.onStatus("connecting");
    try {
      await follow({
        open: (signal) => this.open(signal),
        onFrame: (response) => this.receive(response, over),
        onBreak: () => this.listener.onStatus("reconnecting"),
        forgives: (error) => isTakeover(error) && this.spendUnansweredAttach(),
        heartbeatMs: this.connection.heartbeatMs,
        signal: AbortSignal.any([this.closed.signal, over.signal]),
      });
    } catch (error) {
      this.listener.onStatus(isTakeover(error) ? "taken_over" : "failed", error);
    }
  }

  /** Repeats the same request until it is answered, so the intent is applied at most once. */
  submit(intent: Any): Promise<SubmitResponse> {
    const request = { intentId: newKey(), intent, seenSeq: this.lastSeq ?? 0n };
    return retry(() => this.matches.submit(request, this.options()), this.closed);
  }

  async query(query: Any): Promise<Any | undefined> {
    const limits = { attempts: QUERY_ATTEMPTS, signal: this.closed.signal };
    return (await retry(() => this.matches.query({ query }, this.options()), limits)).answer;
  }

  /** Leaves for good, which concedes. */
  async leave(): Promise<void> {
    await retry(() => this.matches.leave({}, this.options()), this.closed);
  }

  /** Closes the stream, which starts the game's time to return. */
  close(): void {
    this.closed.abort();
  }

  private async *open(signal: AbortSignal): AsyncIterable<WatchResponse> {
    if (!this.canResume) {
      const issuer = this.connection.client(MatchService);
      const ticket = await issuer.issueTicket({ matchId: this.matchId }, { signal });
      this.token = ticket.ticket;
      this.listener.onTicket(ticket);
    }
    this.unansweredAttaches++;
    const { headers } = this.options();
    try {
      yield* this.matches.watch({ afterSeq: this.lastSeq }, { headers, signal });
    } catch (error) {
      if (reasonOf(error) === "TOKEN_EXPIRED") this.canResume = false;
      throw error;
    }
  }

  private receive({ frame }: WatchResponse, over: AbortController): void {
    switch (frame.case) {
      case "attached":
        this.unansweredAttaches--;
        this.token = frame.value.resumeToken;
        this.canResume = true;
        this.connection.setClock(frame.value.serverTimeMs);
        this.listener.onStatus("live");
        break;
      case "heartbeat":
        this.connection.setClock(frame.value.serverTimeMs);
        break;
      case "update":
        this.lastSeq = frame.value.seq;
        this.listener.onUpdate(frame.value);
        if (frame.value.outcome) {
          this.listener.onStatus("over");
          over.abort();
        }
        break;
    }
  }

  private spendUnansweredAttach(): boolean {
    if (this.unansweredAttaches === 0) return false;
    this.unansweredAttaches--;
    return true;
  }

  private options(): CallOptions {
    const headers = { authorization: `Bearer ${this.token}` };
    const signal = AbortSignal.any([this.closed.signal, AbortSignal.timeout(CALL_TIMEOUT_MS)]);
    return { headers, signal };
  }
}

function isTakeover(error: unknown): boolean {
  return reasonOf(error) === "SEAT_TAKEN_OVER";
}
