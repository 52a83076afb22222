import { ArrowLeft } from "lucide-react";
import { type ReactNode, useState } from "react";
import { type ChatMessage, ChatService } from "@/gen/croupier/v1/chat_pb";
import { client } from "@/kit";
import { Badge, Button, type Column } from "@/ui";
import { useText } from "../messages";
import { Listing, Moment, ReasonedTask, UserLink, useListing } from "../parts";
import { useLogsText } from "./messages";

const chat = client(ChatService);

/** All that one user wrote, or else the global channel. A message's channel leads to its whole conversation. */
export function ChatLog({ userId }: { userId?: string }): ReactNode {
  const [text, shared] = [useLogsText(), useText()];
  const [opened, setOpened] = useState<ChatMessage>();
  const messages = useListing(
    "messages",
    (pageToken) =>
      chat.readChatLog({
        userId: opened?.author?.userId ?? userId,
        channel: opened?.channel,
        pageToken,
      }),
    [userId, opened],
  );
  function channelOf(message: ChatMessage): ReactNode {
    const audience = message.channel?.audience.case;
    if (!audience) return text.global;
    return (
      <Button small onClick={() => setOpened(message)}>
        {audience === "teamId" ? text.team : text.direct}
      </Button>
    );
  }
  function removalOf({ deleted, messageId }: ChatMessage): ReactNode {
    if (deleted) return <Badge tone="bad">{text.deleted}</Badge>;
    return (
      <ReasonedTask
        verb={text.delete}
        title={text.deleteTitle}
        look={{ small: true, variant: "quiet" }}
        onSubmit={(reason) => chat.deleteMessage({ messageId, reason })}
        onDone={messages.reload}
      />
    );
  }
  const columns: Column<ChatMessage>[] = [
    { header: shared.when, cell: ({ sentAtMs }) => <Moment ms={sentAtMs} /> },
    { header: shared.user, cell: ({ author }) => <UserLink person={author} /> },
    { header: text.channel, cell: channelOf },
    {
      header: text.message,
      cell: (message) => <span className="support-prose">{message.text}</span>,
    },
    { header: "", cell: removalOf },
  ];
  return (
    <>
      {opened && (
        <div>
          <Button small variant="quiet" icon={ArrowLeft} onClick={() => setOpened(undefined)}>
            {text.back}
          </Button>
        </div>
      )}
      <Listing label={text.chat} pages={messages} columns={columns} />
    </>
  );
}
