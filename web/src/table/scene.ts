import { createContext, useContext } from "react";
import type { Catalogue } from "@/cards";
import type { Participant } from "@/gen/croupier/v1/match_pb";
import type { AbilityRef, CardFacts } from "@/gen/croupier/vanguard/v1/card_pb";
import { useNameOf } from "@/ui";
import { useText } from "./messages";

/** What stays the same through a match, and every part of the table needs. */
export interface Scene {
  catalogue: Catalogue;
  participants: Participant[];
  /** The seat that is drawn at the bottom. */
  nearSeat: number;
}

export const SceneContext = createContext<Scene | undefined>(undefined);

interface Lookups extends Scene {
  facts(printing: number | undefined): CardFacts | undefined;
  cardName(printing: number | undefined): string;
  abilityText(ability: Pick<AbilityRef, "printing" | "ability">): string;
  playerName(seat: number): string;
}

export function useScene(): Lookups {
  const [scene, text, nameOf] = [useContext(SceneContext), useText(), useNameOf()];
  if (!scene) throw new Error("A part of the table is outside its scene.");
  const facts = (printing = 0): CardFacts | undefined => scene.catalogue.byPrinting.get(printing);
  return {
    ...scene,
    facts,
    cardName: (printing) => facts(printing)?.name ?? text.hiddenCard,
    abilityText: ({ printing, ability }) => facts(printing)?.abilities[ability - 1]?.text ?? "",
    playerName(seat) {
      const player = scene.participants[seat];
      return player ? nameOf(player) : text.house;
    },
  };
}
