/** What every part of the bunker's page shares. */

import { create, equals, type MessageInitShape } from "@bufbuild/protobuf";
import { type Timestamp, timestampMs } from "@bufbuild/protobuf/wkt";
import { createContext, useContext, useRef } from "react";
import {
  describeFailure,
  language,
  preference,
  type SeatHandle,
  toast,
  useServerTime,
} from "@/kit";
import { TOO_LATE } from "./messages";
import {
  AnswerSchema,
  type Command,
  EventSchema,
  type Intent,
  IntentSchema,
  type Prompt,
  PromptSchema,
  QuerySchema,
  type Sector,
  type View,
  ViewSchema,
} from "./schema";

export const GAME_ID = "silence";
export const GAME = {
  intent: IntentSchema,
  event: EventSchema,
  view: ViewSchema,
  prompt: PromptSchema,
  query: QuerySchema,
  answer: AnswerSchema,
};

export type Action = Exclude<MessageInitShape<typeof IntentSchema>, Intent>["action"];

export const command = (value: Command): Action => ({ case: "command", value });

const intentOf = (action: Action): Intent => create(IntentSchema, { action });

export const holdStyle = preference("silence.holds", ["hold", "toggle"], "hold");
export const textSize = preference("silence.text", ["100", "125", "150"], "100");

export interface Shift {
  view: View;
  prompt: Prompt;
  can(action: Action): boolean;
  /** Says whether it was accepted. */
  act(action: Action, options?: { quiet: boolean }): Promise<boolean>;
  ask: SeatHandle<typeof GAME>["ask"];
}

export const ShiftContext = createContext<Shift | undefined>(undefined);

export function useShift(): Shift {
  const shift = useContext(ShiftContext);
  if (!shift) throw new Error("This belongs inside the bunker.");
  return shift;
}

export function useShiftOf(seat: SeatHandle<typeof GAME>): Shift | undefined {
  // One at a time, so that a release never overtakes its press.
  const latest = useRef(Promise.resolve(true));
  const { view, prompt = create(PromptSchema), send, ask } = seat;

  async function submit(action: Action, quiet: boolean): Promise<boolean> {
    try {
      const rejected = await send(intentOf(action));
      if (rejected && !quiet) toast(TOO_LATE[language.get()]);
      return !rejected;
    } catch (error) {
      toast(describeFailure(error), "bad");
      return false;
    }
  }

  function can(action: Action): boolean {
    const wanted = intentOf(action);
    return prompt.intents.some((intent) => equals(IntentSchema, intent, wanted));
  }

  function act(action: Action, { quiet } = { quiet: false }): Promise<boolean> {
    latest.current = latest.current.then(() => submit(action, quiet));
    return latest.current;
  }

  return view && { view, prompt, can, act, ask };
}

const TICK_MS = 250;

/** The bunker's time in milliseconds since midnight, anew several times a second. */
export function useGameTime(): number {
  const [{ clock }, now] = [useShift().view, useServerTime(TICK_MS)];
  if (!clock?.anchor) return 0;
  return Number(clock.gameMs) + Math.max(0, now - timestampMs(clock.anchor)) * clock.rate;
}

export function useMsUntil(moment: Timestamp): number {
  return Math.max(0, timestampMs(moment) - useServerTime(TICK_MS));
}

/** Such as "04:52:07". */
export function timeOfDay(ms: number | bigint): string {
  return new Date(Number(ms)).toISOString().slice(11, 19);
}

export const COLUMNS = "ABCDEFGH";

export function sectorName({ column, row }: Pick<Sector, "column" | "row">): string {
  return `${COLUMNS[column]}${row + 1}`;
}
