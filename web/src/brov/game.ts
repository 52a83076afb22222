import type { MessageInitShape } from "@bufbuild/protobuf";
import { EventSchema } from "@/gen/croupier/brov/v1/event_pb";
import { IntentSchema } from "@/gen/croupier/brov/v1/intent_pb";
import {
  AnswerSchema,
  type Desk,
  PromptSchema,
  QuerySchema,
  ViewSchema,
} from "@/gen/croupier/brov/v1/view_pb";

export const GAME = {
  intent: IntentSchema,
  event: EventSchema,
  view: ViewSchema,
  prompt: PromptSchema,
  query: QuerySchema,
  answer: AnswerSchema,
};

export type Action = NonNullable<MessageInitShape<typeof IntentSchema>["action"]>;

/** Says whether the action was accepted. If not, the user has been told why. */
export type Act = (action: Action) => Promise<boolean>;

/** What an agent did last. Beside its open request, that would pass for what it asks to do. */
export function lineOf({ activities, requests }: Desk, agentId: number): string {
  if (requests.some((request) => request.agentId === agentId)) return "";
  return activities.find((activity) => activity.agentId === agentId)?.line ?? "";
}

export const HOOK_URL = `${location.origin}/hooks/brov`;
