import { EventSchema } from "@/gen/croupier/vanguard/v1/event_pb";
import { IntentSchema } from "@/gen/croupier/vanguard/v1/intent_pb";
import { PromptSchema } from "@/gen/croupier/vanguard/v1/prompt_pb";
import { AnswerSchema, QuerySchema } from "@/gen/croupier/vanguard/v1/query_pb";
import { ViewSchema } from "@/gen/croupier/vanguard/v1/view_pb";
import type { SeatHandle, Step } from "@/kit";

export const SCHEMAS = {
  intent: IntentSchema,
  event: EventSchema,
  view: ViewSchema,
  prompt: PromptSchema,
  query: QuerySchema,
  answer: AnswerSchema,
};

export type VanguardSeat = SeatHandle<typeof SCHEMAS>;
export type VanguardStep = Step<typeof SCHEMAS>;
