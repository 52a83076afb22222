/** Finds the prompt's intents on the table. Only the prompt says what is legal. */

import type { MessageInitShape } from "@bufbuild/protobuf";
import { Circle } from "@/gen/croupier/vanguard/v1/card_pb";
import type { Intent, IntentSchema } from "@/gen/croupier/vanguard/v1/intent_pb";
import { type Prompt, PromptKind, Purpose } from "@/gen/croupier/vanguard/v1/prompt_pb";
import type { Side, View } from "@/gen/croupier/vanguard/v1/view_pb";

export type Action = NonNullable<MessageInitShape<typeof IntentSchema>["action"]>;

const BEHIND: Partial<Record<Circle, Circle>> = {
  [Circle.FRONT_LEFT]: Circle.BACK_LEFT,
  [Circle.FRONT_RIGHT]: Circle.BACK_RIGHT,
};
const CHOSEN_OFF_THE_TABLE = [Purpose.FIRST_VANGUARD, Purpose.MULLIGAN, Purpose.SEARCH];

/** The cards that a player picks up to make this move. */
export function sourcesOf({ action }: Intent, own: Side): number[] {
  switch (action.case) {
    case "ride":
    case "call":
    case "activate":
    case "guard":
    case "intercept":
      return [action.value.cardId];
    case "attack":
      return [action.value.attackerId];
    case "swap": {
      const column = [action.value.front, BEHIND[action.value.front]];
      const units = own.units.filter(({ circle }) => column.includes(circle));
      return units.flatMap(({ card }) => card?.id ?? []);
    }
    default:
      return [];
  }
}

export function circleOf({ action }: Intent): Circle | undefined {
  return action.case === "call" || action.case === "place" ? action.value.circle : undefined;
}

export function targetOf({ action }: Intent): number | undefined {
  return action.case === "attack" ? action.value.targetId : undefined;
}

export function isBoosted({ action }: Intent): boolean {
  return action.case === "attack" && action.value.boost;
}

/** Whether it is made with a button, rather than by pointing at the table. */
export function needsButton(intent: Intent): boolean {
  return !["call", "place", "attack", "choose"].includes(intent.action.case ?? "");
}

/** The tutorial lists one answer among the candidates, and then only its cards are offered. */
export function candidatesOf({ choice, intents }: Prompt): number[] {
  if (choice?.abridged) return choice.candidates.map(({ id }) => id);
  const listed = intents.flatMap(({ action }) =>
    action.case === "choose" ? action.value.cardIds : [],
  );
  return [...new Set(listed)];
}

/** Whether every candidate lies open on the table, to be picked where it is. */
export function isChosenInPlace({ choice }: Prompt, view: View): boolean {
  if (!choice || CHOSEN_OFF_THE_TABLE.includes(choice.purpose)) return false;
  const open = view.sides.flatMap(({ hand, units, guardians }) => [
    ...hand,
    ...guardians,
    ...units.flatMap(({ card }) => card ?? []),
  ]);
  return choice.candidates.every(({ id }) => open.some((card) => card.id === id));
}

/** What a player most likely meant to do with a card, for asking the server why they cannot. */
export function likelyAction(cardId: number, { kind }: Prompt, view: View): Action | undefined {
  const own = view.sides[view.seat ?? 0];
  if (own?.hand.some(({ id }) => id === cardId)) {
    if (kind === PromptKind.RIDE) return { case: "ride", value: { cardId } };
    if (kind === PromptKind.GUARD) return { case: "guard", value: { cardId } };
    const call: Action = { case: "call", value: { cardId, circle: Circle.FRONT_LEFT } };
    return kind === PromptKind.MAIN ? call : undefined;
  }
  if (!own?.units.some(({ card }) => card?.id === cardId)) return undefined;
  if (kind === PromptKind.GUARD) return { case: "intercept", value: { cardId } };
  const opposing = view.sides.find((side) => side !== own)?.units ?? [];
  const targetId = opposing.find(({ circle }) => circle === Circle.VANGUARD)?.card?.id;
  const attack: Action = { case: "attack", value: { attackerId: cardId, targetId } };
  return kind === PromptKind.ATTACK ? attack : undefined;
}
