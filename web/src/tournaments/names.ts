import type { Catalogue } from "@/cards";

export function clanName(catalogue: Catalogue | undefined, id: string): string {
  return catalogue?.glossary.clans.find((clan) => clan.id === id)?.name ?? id;
}

export function cardName(catalogue: Catalogue | undefined, nameId: string): string {
  return catalogue?.cards.find((card) => card.nameId === nameId)?.name ?? nameId;
}
