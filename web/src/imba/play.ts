/** What every part of the screen is given, and the calls that lead to a run. */

import type { MessageInitShape } from "@bufbuild/protobuf";
import { createContext, useContext } from "react";
import { useNavigate } from "react-router";
import { CatalogueService } from "@/gen/croupier/v1/catalogue_pb";
import { LobbyService } from "@/gen/croupier/v1/lobby_pb";
import { client, pack, unpack, useLang } from "@/kit";
import {
  type Answer,
  AnswerSchema,
  type Audit,
  type Catalogue,
  type IntentSchema,
  type Limits,
  type Prompt,
  QuerySchema,
  type Storylet,
  type Term,
  type TermCard,
  type Text,
  type View,
  type Vitals,
} from "./schema";

export const GAME_ID = "imba";

export type Move = NonNullable<MessageInitShape<typeof IntentSchema>["action"]>;
export type Question = NonNullable<MessageInitShape<typeof QuerySchema>["question"]>;
export type Ask = (question: Question) => Promise<Answer["reply"]>;

export interface Play {
  view: View;
  vitals: Vitals;
  /** Absent for someone watching, and once the run is over. */
  prompt: Prompt | undefined;
  catalogue: Catalogue;
  limits: Limits;
  send(move: Move): Promise<void>;
  ask: Ask;
}

export const PlayContext = createContext<Play | undefined>(undefined);

export function usePlay(): Play {
  const play = useContext(PlayContext);
  if (!play) throw new Error("This belongs inside a run.");
  return play;
}

type Action = NonNullable<Prompt["intents"][number]["action"]>;
type ActionOf<Case> = Extract<Action, { case: Case }>["value"];

/** The legal moves of one kind. */
export function legal<Case extends Action["case"]>(
  prompt: Prompt | undefined,
  kind: Case,
): ActionOf<Case>[] {
  const actions = prompt?.intents.map(({ action }) => action) ?? [];
  return actions.filter((it) => it.case === kind).map((it) => it.value as ActionOf<Case>);
}

export function cardOf(
  catalogue: Catalogue,
  { row, column }: Pick<Term, "row" | "column">,
): TermCard | undefined {
  return catalogue.terms.find(({ term }) => term?.row === row && term.column === column);
}

/** Reads authored text in the user's language. */
export function useSay(): (text: Text | undefined) => string {
  const lang = useLang();
  return (text) => text?.[lang] ?? "";
}

/** Such as "Spark + Orbit". */
export function useTermNames(): (terms: Term[]) => string {
  const [{ catalogue }, say] = [usePlay(), useSay()];
  return (terms) => terms.map((term) => say(cardOf(catalogue, term)?.name)).join(" + ");
}

interface Replies {
  catalogue: Catalogue;
  storylet: Storylet;
  audit: Audit;
}

export function expectReply<Case extends keyof Replies>(
  kind: Case,
  reply: Answer["reply"],
): Replies[Case] {
  if (reply.case !== kind) throw new Error(`The server's answer has no ${kind}.`);
  return reply.value as Replies[Case];
}

export const consult: Ask = async (question) => {
  const query = pack(QuerySchema, { question });
  const { answer } = await client(CatalogueService).consult({ game: GAME_ID, query });
  return unpack(AnswerSchema, answer).reply;
};

/** Goes to the user's live run, or begins one. */
export function useEnter(): () => Promise<void> {
  const navigate = useNavigate();
  return async () => {
    const { engagement } = await client(LobbyService).joinQueue({ queue: GAME_ID });
    await navigate(`/imba/${engagement?.matchId ?? ""}`);
  };
}
