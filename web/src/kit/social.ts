/** Chat and friends' presence, which travel on the session's stream. */

import { useEffect } from "react";
import type { ChatMessage } from "@/gen/croupier/v1/chat_pb";
import type { WatchSessionResponse } from "@/gen/croupier/v1/lobby_pb";
import type { Presence } from "@/gen/croupier/v1/social_pb";
import { useLatest } from "./load";
import { shared } from "./store";

export interface ChatListener {
  onMessage(message: ChatMessage): void;
  /** Messages may have been missed. */
  onGap(): void;
}

const presences = shared<Record<string, Presence>>({});
const listeners = new Set<{ readonly current: ChatListener }>();
let isNewStream = true;

/** By user id. A friend who is missing is offline. */
export const usePresences: () => Record<string, Presence> = presences.use;

/** It stays on once a page has wanted it: each change reopens the stream. */
export const hearsGlobalChat = shared(false);

export const socialFeed = {
  restart(): void {
    isNewStream = true;
  },
  receive(frame: WatchSessionResponse["frame"]): void {
    const hasBegun = isNewStream && frame.case === "session";
    if (hasBegun) {
      isNewStream = false;
      presences.set({});
    }
    if (frame.case === "presences") presences.set({ ...presences.get(), ...frame.value.byUserId });
    for (const { current: listener } of listeners) {
      if (hasBegun || frame.case === "chatGap") listener.onGap();
      if (frame.case === "chatMessage") listener.onMessage(frame.value);
    }
  },
};

export function useChatFeed(listener: ChatListener): void {
  const latest = useLatest(listener);
  useEffect(() => {
    hearsGlobalChat.set(true);
    listeners.add(latest);
    return () => void listeners.delete(latest);
  }, [latest]);
}
