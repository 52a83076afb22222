import type { MessageInitShape } from "@bufbuild/protobuf";
import { useState } from "react";
import type { ChatChannelSchema, ChatMessage } from "@/gen/croupier/v1/chat_pb";
import { type Pages, useChatFeed, usePages } from "@/kit";
import { chat } from "./services";

export type Channel = MessageInitShape<typeof ChatChannelSchema>;

/** Past this, the history is read afresh, which forgets the oldest. */
const HEARD_MAX = 500;

export interface Transcript {
  history: Pages<ChatMessage>;
  /** Oldest first. */
  messages: ChatMessage[];
  add(message: ChatMessage): void;
}

function isIn({ audience }: Channel, message: ChatMessage): boolean {
  const said = message.channel?.audience;
  if (said?.case !== audience?.case) return false;
  const isTheirs = audience?.case === "userId" && message.author?.userId === audience.value;
  return isTheirs || said?.value === audience?.value;
}

/** One channel's history, merged with what arrives live. Mount it anew for another channel. */
export function useTranscript(channel: Channel): Transcript {
  const [heard, setHeard] = useState<ChatMessage[]>([]);
  const history = usePages(async (pageToken) => {
    const { messages, nextPageToken } = await chat.listMessages({ channel, pageToken });
    return { items: messages, nextPageToken };
  }, []);

  function readAfresh(): void {
    setHeard([]);
    history.reload();
  }

  function add(message: ChatMessage): void {
    if (heard.length >= HEARD_MAX) readAfresh();
    if (message.deleted || isIn(channel, message)) setHeard((before) => [...before, message]);
  }
  useChatFeed({ onMessage: add, onGap: readAfresh });

  const all = [...(history.data?.items ?? []), ...heard];
  const byId = new Map(all.map((message) => [message.messageId, message]));
  for (const { messageId, deleted } of heard) {
    if (deleted) byId.delete(messageId);
  }
  const messages = [...byId.values()].sort((one, other) => Number(one.messageId - other.messageId));
  return { history, messages, add };
}
