/** The way from a queue to the table. */

import type { MessageInitShape } from "@bufbuild/protobuf";
import { useEffect } from "react";
import { useNavigate } from "react-router";
import { VANGUARD } from "@/cards";
import { LobbyService } from "@/gen/croupier/v1/lobby_pb";
import { EntrySchema } from "@/gen/croupier/vanguard/v1/setup_pb";
import { client, pack, useIsTabVisible, useQueue } from "@/kit";

export interface Search {
  queue: string;
  deckId?: string;
  entry?: MessageInitShape<typeof EntrySchema>;
}

/** The last match that any tab of this browser has sat down to. */
const SEATED_KEY = "croupier.seated.1";

/** This tab's last search, and the match that it led to. */
let last: { search: Search; matchId?: string } | undefined;

export async function startSearch(search: Search): Promise<void> {
  const { queue, deckId, entry = {} } = search;
  last = { search };
  await client(LobbyService).joinQueue({ queue, deckId, entry: pack(EntrySchema, entry) });
}

export function searchBehind(matchId: string): Search | undefined {
  return last?.matchId === matchId ? last.search : undefined;
}

export function markSeated(matchId: string): void {
  localStorage.setItem(SEATED_KEY, matchId);
}

/** Takes the user to each new match of theirs, once. Other tabs in the background leave the seat alone. */
export function useCallToTable(): void {
  const { matchId, queue } = useQueue(VANGUARD).engagement ?? {};
  const [navigate, isVisible] = [useNavigate(), useIsTabVisible()];
  useEffect(() => {
    if (!matchId || localStorage.getItem(SEATED_KEY) === matchId) return;
    if (last && !last.matchId && last.search.queue === queue) last.matchId = matchId;
    else if (!isVisible) return;
    markSeated(matchId);
    void navigate(`/match/${matchId}`);
  }, [matchId, queue, isVisible, navigate]);
}
