// One player's side of one match, over as many streams as it takes.

import { sleep } from "k6";

import { disconnect, isUnavailable, openStream } from "./connection.js";
import { intentToAck, moves, recordError, resumes, timeToResume } from "./metrics.js";
import { chooseIntent } from "./vanguard.js";

/** Heartbeats come every 10 s, and each is a chance to notice that the match stands still. */
const STALL_MS = 120_000;
const FAILED_STREAMS_MAX = 5;
const RETRY_PAUSE_MS = 1000;

export class Seat {
  #token;
  #pace;
  #stream = null;
  #seq = null;
  #progressAt = Date.now();
  #leftAt = null;
  /** The latest update, while it has a prompt. */
  #prompted = null;
  #answeredPromptId = 0;
  #unacknowledged = null;
  #moveTimer = null;
  #outcome = null;

  /**
   * @param {object} pace
   * @param {number} pace.thinkMs The mean pause before a move.
   * @param {number} [pace.startAt] No move is made before this time.
   * @param {() => number} [pace.nextDropAt] When to cut the connection next.
   * @param {() => void} [pace.onSeated] Called when the first stream has attached.
   */
  constructor(ticket, pace) {
    this.#token = ticket;
    this.#pace = pace;
  }

  /** Resolves to the outcome. A broken stream is an error, but the match goes on over another. */
  async play() {
    let failedStreams = 0;
    while (!this.#isOver()) {
      try {
        await this.#followStream();
      } catch (error) {
        if (!isUnavailable(error) || ++failedStreams > FAILED_STREAMS_MAX) throw error;
        recordError(error);
        sleep(RETRY_PAUSE_MS / 1000);
      }
    }
    return this.#outcome;
  }

  #isOver() {
    return this.#outcome !== null && this.#unacknowledged === null;
  }

  async #followStream() {
    const stream = openStream("MatchService/Play", this.#token, (frame) => this.#receive(frame));
    this.#stream = stream;
    stream.write({ attach: this.#seq === null ? {} : { afterSeq: this.#seq } });
    const dropAt = this.#pace.nextDropAt?.();
    const dropTimer = dropAt ? setTimeout(() => stream.finish(), dropAt - Date.now()) : null;
    try {
      await stream.done;
    } finally {
      clearTimeout(dropTimer);
      clearTimeout(this.#moveTimer);
      this.#moveTimer = null;
      this.#leftAt ??= Date.now();
      disconnect();
    }
  }

  #receive(frame) {
    if (frame.update) this.#onUpdate(frame.update);
    else if (frame.ack) this.#onAck(frame.ack);
    else if (frame.attached) this.#onAttached(frame.attached);
    else if (frame.draining) return this.#stream.finish();
    else if (Date.now() - this.#progressAt > STALL_MS) throw new Error(`the match has stood still for ${STALL_MS} ms`);

    if (this.#isOver()) this.#stream.finish();
    else this.#planMove();
  }

  #onAttached({ resumeToken }) {
    this.#token = resumeToken;
    if (this.#leftAt === null) {
      this.#pace.onSeated?.();
    } else {
      resumes.add(1);
      timeToResume.add(Date.now() - this.#leftAt);
      this.#leftAt = null;
    }
    if (this.#unacknowledged) this.#send();
  }

  #onUpdate(update) {
    const seq = Number(update.seq);
    if (!update.resync && this.#seq !== null && seq !== this.#seq + 1) {
      throw new Error(`update ${seq} came after update ${this.#seq}`);
    }
    this.#seq = seq;
    this.#progressAt = Date.now();
    this.#prompted = update.prompt ? update : null;
    this.#outcome = update.outcome ?? null;
  }

  #onAck({ intentId, rejected, failure }) {
    if (intentId !== this.#unacknowledged?.request.intentId) throw new Error(`intent ${intentId} was answered twice`);
    if (rejected) throw new Error(`a listed intent was rejected: ${rejected.reason}`);
    if (failure) throw Object.assign(new Error(`an intent failed: ${failure.reason}`), { code: failure.code });
    intentToAck.add(Date.now() - this.#unacknowledged.sentAt);
    moves.add(1);
    this.#unacknowledged = null;
  }

  #owesMove() {
    return (
      this.#unacknowledged === null && this.#prompted !== null && this.#prompted.prompt.id > this.#answeredPromptId
    );
  }

  #planMove() {
    if (this.#moveTimer !== null || !this.#owesMove()) return;
    const { thinkMs, startAt = 0 } = this.#pace;
    // From half the mean to one and a half, so that players do not move in step.
    const pause = Math.max(0, startAt - Date.now()) + thinkMs * (0.5 + Math.random());
    this.#moveTimer = setTimeout(() => {
      this.#moveTimer = null;
      try {
        if (this.#owesMove()) this.#move();
      } catch (error) {
        this.#stream.fail(error);
      }
    }, pause);
  }

  #move() {
    this.#answeredPromptId = this.#prompted.prompt.id;
    const request = {
      intentId: `k6-${this.#answeredPromptId}`,
      intent: chooseIntent(this.#prompted),
      seenSeq: this.#seq,
    };
    this.#unacknowledged = { request, sentAt: Date.now() };
    this.#send();
  }

  #send() {
    this.#stream.write({ submit: this.#unacknowledged.request });
  }
}
