import {
  create,
  type DescMessage,
  fromBinary,
  type MessageInitShape,
  type MessageShape,
} from "@bufbuild/protobuf";
import { type Any, anyIs, anyPack } from "@bufbuild/protobuf/wkt";
import { useEffect, useMemo, useRef, useState } from "react";
import { Seat, type SeatStatus } from "@/connection";
import type { Outcome, Participant, Rejected, Update } from "@/gen/croupier/v1/match_pb";
import { type Localized, language } from "./language";
import { useLatest } from "./load";
import { connection } from "./server";

const OTHER_GAME: Localized = { en: "This match is of another game.", ru: "Это матч другой игры." };

/** The schemas of a game's own messages. Keep it in a constant outside any component. */
export type GameSchemas = Record<
  "intent" | "event" | "view" | "prompt" | "query" | "answer",
  DescMessage
>;

/** An update, with the game's messages unpacked. */
export interface Step<Game extends GameSchemas> {
  seq: bigint;
  atMs: bigint;
  resync: boolean;
  events: MessageShape<Game["event"]>[];
  view?: MessageShape<Game["view"]>;
  prompt?: MessageShape<Game["prompt"]>;
  outcome?: Outcome;
}

interface SeatState<Game extends GameSchemas> {
  status: SeatStatus;
  /** Why the status is "failed". */
  error?: unknown;
  /** Undefined for a spectator. */
  seat?: number;
  participants: Participant[];
  view?: MessageShape<Game["view"]>;
  prompt?: MessageShape<Game["prompt"]>;
  outcome?: Outcome;
}

interface SeatActions<Game extends GameSchemas> {
  /** Waits out any outage. Gives the rejection, if the rules refuse the intent. */
  send(intent: MessageInitShape<Game["intent"]>): Promise<Rejected | undefined>;
  ask(query: MessageInitShape<Game["query"]>): Promise<MessageShape<Game["answer"]>>;
  /** Leaves for good, which concedes. */
  leave(): Promise<void>;
  /** After "taken_over" or "failed". */
  reconnect(): void;
}

export type SeatHandle<Game extends GameSchemas> = SeatState<Game> & SeatActions<Game>;

export function pack<Schema extends DescMessage>(
  schema: Schema,
  fields: MessageInitShape<Schema>,
): Any {
  return anyPack(schema, create(schema, fields));
}

/** An absent message reads as an empty one. */
export function unpack<Schema extends DescMessage>(
  schema: Schema,
  packed: Any | undefined,
): MessageShape<Schema> {
  return fromBinary(schema, packed?.value ?? new Uint8Array());
}

export function unpackStep<Game extends GameSchemas>(game: Game, update: Update): Step<Game> {
  const { seq, atMs, resync, outcome } = update;
  if (update.view && !anyIs(update.view, game.view)) throw new Error(OTHER_GAME[language.get()]);
  const events = update.events.map((event) => unpack<Game["event"]>(game.event, event));
  const view = update.view && unpack<Game["view"]>(game.view, update.view);
  const prompt = update.prompt && unpack<Game["prompt"]>(game.prompt, update.prompt);
  return { seq, atMs, resync, events, view, prompt, outcome };
}

/** Plays or watches a match of any game. `onStep` hears of each update once, in order. */
export function useSeat<Game extends GameSchemas>(
  game: Game,
  matchId: string,
  onStep?: (step: Step<Game>) => void,
): SeatHandle<Game> {
  const [state, setState] = useState<SeatState<Game>>({ status: "connecting", participants: [] });
  const held = useRef<Seat>(undefined);
  const stepListener = useLatest(onStep);

  useEffect(() => {
    const change = (fields: Partial<SeatState<Game>>): void =>
      setState((before) => ({ ...before, ...fields }));
    const seat = new Seat(connection, matchId, {
      onTicket: ({ seat, participants }) => change({ seat, participants }),
      onStatus: (status, error) => change({ status, error }),
      onUpdate(update) {
        const step = unpackStep(game, update);
        if (step.view) change({ view: step.view, prompt: step.prompt });
        if (step.outcome) change({ outcome: step.outcome, prompt: undefined });
        stepListener.current?.(step);
      },
    });
    held.current = seat;
    setState({ status: "connecting", participants: [] });
    void seat.watch();
    return () => seat.close();
  }, [game, matchId, stepListener]);

  const actions = useMemo((): SeatActions<Game> => {
    const seat = (): Seat => {
      if (!held.current) throw new Error("The seat is not open yet.");
      return held.current;
    };
    return {
      async send(intent) {
        const { result } = await seat().submit(pack<Game["intent"]>(game.intent, intent));
        return result.case === "rejected" ? result.value : undefined;
      },
      async ask(query) {
        const answer = await seat().query(pack<Game["query"]>(game.query, query));
        return unpack<Game["answer"]>(game.answer, answer);
      },
      leave: () => seat().leave(),
      reconnect: () => void seat().watch(),
    };
  }, [game]);

  return { ...state, ...actions };
}
