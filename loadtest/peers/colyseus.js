#!/usr/bin/env node
// The relay game on Colyseus. `croupier-load bench` starts it with PORT, JOURNAL and DATABASE_URL.

import { randomUUID } from "node:crypto";
import { Room, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { journals } from "./journals.js";

const NOTE_BYTES = 40;
const BOARD_BYTES = 200;
// A number is the shortest message type on the wire.
const MOVE = 0;

const append = await journals[process.env.JOURNAL](process.env.DATABASE_URL);

// With no `state`, Colyseus has nothing to synchronise.
class Relay extends Room {
  maxClients = 2;
  matchId = randomUUID();
  position = 0;
  board = Buffer.alloc(BOARD_BYTES);

  onCreate() {
    // No patch timer, and no clock timer in its place: each room would tick 20 or 60 times a second.
    this.patchRate = 2 ** 31 - 1;
    this.onMessageBytes(MOVE, (_client, note) => this.write(note));
  }

  write(note) {
    if (note.length !== NOTE_BYTES) {
      return;
    }
    const board = Buffer.concat([this.board.subarray(NOTE_BYTES), note]);
    this.board = board;
    this.position += 1;
    append({ matchId: this.matchId, position: this.position, note }, () => this.broadcastBytes(MOVE, board));
  }
}

const transport = new WebSocketTransport({ pingInterval: 0, perMessageDeflate: false });
const server = new Server({ transport, greet: false, gracefullyShutdown: false });
server.define("relay", Relay);
await server.listen(Number(process.env.PORT), "127.0.0.1");
