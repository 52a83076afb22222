import { createContext, useState } from "react";
import type { Circle } from "@/gen/croupier/vanguard/v1/card_pb";
import type { Intent } from "@/gen/croupier/vanguard/v1/intent_pb";
import type { Prompt } from "@/gen/croupier/vanguard/v1/prompt_pb";
import { RefusalSchema } from "@/gen/croupier/vanguard/v1/refusal_pb";
import type { View } from "@/gen/croupier/vanguard/v1/view_pb";
import { describeFailure, language, toast, unpack } from "@/kit";
import type { VanguardSeat } from "./game";
import {
  type Action,
  candidatesOf,
  circleOf,
  isBoosted,
  isChosenInPlace,
  needsButton,
  sourcesOf,
  targetOf,
} from "./moves";

export type Mark = "playable" | "selected" | "target" | "picked";

/** How the table answers a click. A spectator's does nothing. */
export interface Pointer {
  markOf(cardId: number): Mark | undefined;
  press(cardId: number): void;
  /** Set for one of the player's circles that a card may go to now. */
  placeOn(circle: Circle): (() => void) | undefined;
}

export const HANDS_OFF: Pointer = {
  markOf: () => undefined,
  press: () => undefined,
  placeOn: () => undefined,
};

export const PointerContext = createContext(HANDS_OFF);

/** A move in the making. */
interface Draft {
  promptId?: number;
  selected?: number;
  picked: number[];
  boost: boolean;
  isSent: boolean;
}

export interface Controls extends Pointer, Draft {
  prompt: Prompt;
  /** Those of the selected card. */
  moves: Intent[];
  buttons: Intent[];
  candidates: number[];
  isChosenInPlace: boolean;
  toggle(cardId: number): void;
  setBoost(boost: boolean): void;
  answer(action: Action): void;
}

/** Sends an intent, and tells the player if it fails. Says whether it was accepted. */
export async function act(seat: VanguardSeat, action: Action, promptId = 0): Promise<boolean> {
  try {
    const rejected = await seat.send({ action, promptId });
    if (!rejected) return true;
    const { messages } = unpack(RefusalSchema, rejected.details);
    toast(messages.find(({ lang }) => lang === language.get())?.text ?? rejected.message, "bad");
  } catch (error) {
    toast(describeFailure(error), "bad");
  }
  return false;
}

/** Undefined while nothing is asked of the player. */
export function useControls(
  seat: VanguardSeat,
  view: View,
  prompt: Prompt | undefined,
): Controls | undefined {
  const blank: Draft = { promptId: prompt?.id, picked: [], boost: true, isSent: false };
  const [last, setDraft] = useState(blank);
  const draft = last.promptId === prompt?.id ? last : blank;
  const own = view.sides[view.seat ?? 0];
  if (!prompt || !own) return undefined;

  const { selected, picked, boost } = draft;
  const movesOf = (cardId: number): Intent[] =>
    prompt.intents.filter((intent) => sourcesOf(intent, own).includes(cardId));
  const moves = selected === undefined ? [] : movesOf(selected);
  const offered = [...moves, ...prompt.intents.filter((it) => sourcesOf(it, own).length === 0)];
  const candidates = candidatesOf(prompt);
  const inPlace = isChosenInPlace(prompt, view);
  const picksMax = prompt.choice?.max ?? 0;

  async function answer(action: Action): Promise<void> {
    if (draft.isSent) return;
    const sent = { ...draft, isSent: true };
    setDraft(sent);
    if (await act(seat, action, draft.promptId)) return;
    setDraft((now) => (now === sent ? draft : now));
  }

  function toggle(cardId: number): void {
    const others = picked.filter((id) => id !== cardId);
    const next = picked.includes(cardId) ? others : [...others, cardId].slice(-picksMax);
    setDraft({ ...draft, picked: next });
  }

  function attackOn(cardId: number): Intent | undefined {
    const attacks = moves.filter((intent) => targetOf(intent) === cardId);
    return attacks.find((intent) => isBoosted(intent) === boost) ?? attacks[0];
  }

  const isCandidate = (cardId: number): boolean => inPlace && candidates.includes(cardId);
  return {
    ...draft,
    prompt,
    moves,
    buttons: offered.filter(needsButton),
    candidates,
    isChosenInPlace: inPlace,
    toggle,
    answer,
    setBoost: (boost) => setDraft({ ...draft, boost }),
    markOf(cardId) {
      if (draft.isSent) return undefined;
      if (isCandidate(cardId)) return picked.includes(cardId) ? "picked" : "target";
      if (attackOn(cardId)) return "target";
      if (cardId === selected) return "selected";
      return movesOf(cardId).length > 0 ? "playable" : undefined;
    },
    press(cardId) {
      if (draft.isSent) return;
      const attack = attackOn(cardId);
      if (attack) void answer(attack.action);
      else if (!isCandidate(cardId)) {
        setDraft({ ...draft, selected: cardId === selected ? undefined : cardId });
      } else if (picksMax === 1) void answer({ case: "choose", value: { cardIds: [cardId] } });
      else toggle(cardId);
    },
    placeOn(circle) {
      const move = offered.find((intent) => circleOf(intent) === circle);
      return move && !draft.isSent ? () => answer(move.action) : undefined;
    },
  };
}
