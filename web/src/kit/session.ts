import type { Any } from "@bufbuild/protobuf/wkt";
import { useEffect } from "react";
import { type Engagement, LobbyService, type Session } from "@/gen/croupier/v1/lobby_pb";
import { client, connection } from "./server";
import { hearsGlobalChat, socialFeed } from "./social";
import { shared } from "./store";
import { type StreamState, useStream } from "./stream";

const lobby = client(LobbyService);
const session = shared<Session | undefined>(undefined);

/** The user's queues, matches, invitations and last reward, kept live. Undefined until it is known. */
export const useSession: () => Session | undefined = session.use;

/** Feeds `useSession`. The shell calls it, once. */
export function useSessionStream(): StreamState {
  const { engagements = [], invitations = [] } = useSession() ?? {};
  // A place in a queue lapses without this stream.
  const isWaiting = invitations.length > 0 || engagements.some(({ matchId }) => !matchId);
  const globalChat = hearsGlobalChat.use();
  useEffect(() => () => session.set(undefined), []);
  return useStream(
    (signal) => {
      socialFeed.restart();
      return lobby.watchSession({ social: true, globalChat }, { signal });
    },
    ({ frame }) => {
      socialFeed.receive(frame);
      if (frame.case === "session") session.set(frame.value);
      if (frame.case === "heartbeat") connection.setClock(frame.value.serverTimeMs);
    },
    [globalChat],
    { whileHidden: isWaiting },
  );
}

export interface Queueing {
  /** False until the session is known. */
  ready: boolean;
  /** The user's place in a queue of this game. It gains a `matchId`, and goes when that match ends. */
  engagement: Engagement | undefined;
  join(queue: string, entry?: Any, deckId?: string): Promise<void>;
  leave(): Promise<void>;
}

export function useQueue(game: string): Queueing {
  const known = useSession();
  const engagement = known?.engagements.find((candidate) => candidate.game === game);
  return {
    ready: known !== undefined,
    engagement,
    async join(queue, entry, deckId) {
      await lobby.joinQueue({ queue, entry, deckId });
    },
    async leave() {
      if (engagement) await lobby.leaveQueue({ queue: engagement.queue });
    },
  };
}
