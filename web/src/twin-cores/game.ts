import { EventSchema } from "@/gen/croupier/twin_cores/v1/event_pb";
import { IntentSchema } from "@/gen/croupier/twin_cores/v1/intent_pb";
import { Stat, type Stats } from "@/gen/croupier/twin_cores/v1/law_pb";
import { AnswerSchema, QuerySchema } from "@/gen/croupier/twin_cores/v1/query_pb";
import { PromptSchema, ViewSchema } from "@/gen/croupier/twin_cores/v1/view_pb";
import type { SeatHandle } from "@/kit";

export const GAME = {
  intent: IntentSchema,
  event: EventSchema,
  view: ViewSchema,
  prompt: PromptSchema,
  query: QuerySchema,
  answer: AnswerSchema,
};

export type CoresSeat = SeatHandle<typeof GAME>;

export type StatName = Exclude<keyof Stats, `$${string}`>;

export const STATS = new Map<Stat, StatName>([
  [Stat.POWER, "power"],
  [Stat.GUARD, "guard"],
  [Stat.VITALITY, "vitality"],
  [Stat.SPEED, "speed"],
  [Stat.FOCUS, "focus"],
  [Stat.LUCK, "luck"],
]);
