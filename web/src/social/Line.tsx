import { Flag, MicOff, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Role } from "@/gen/croupier/v1/account_pb";
import type { ChatMessage } from "@/gen/croupier/v1/chat_pb";
import { hasRole, useAccount, useFormat } from "@/kit";
import { Button, ConfirmDialog, classes, LinkButton, PersonName, TextField } from "@/ui";
import { useText } from "./messages";
import { chat } from "./services";

function Deletion({ message, onClose }: { message: ChatMessage; onClose(): void }): ReactNode {
  const text = useText();
  const [reason, setReason] = useState("");
  const confirm = (): Promise<unknown> =>
    chat.deleteMessage({ messageId: message.messageId, reason });
  return (
    <ConfirmDialog
      title={text.deleteMessage}
      confirm={text.delete}
      danger
      onConfirm={confirm}
      onClose={onClose}
    >
      <p>{message.text}</p>
      <TextField label={text.reason} value={reason} onChange={setReason} maxLength={200} />
    </ConfirmDialog>
  );
}

export function Line({ message }: { message: ChatMessage }): ReactNode {
  const [text, format, account] = [useText(), useFormat(), useAccount()];
  const [isDeleting, setDeleting] = useState(false);
  const isOwn = message.author?.userId === account.userId;
  const isModerator = hasRole(account, Role.MODERATOR);
  const login = encodeURIComponent(message.author?.login ?? "");
  const look = { small: true, variant: "quiet" } as const;
  return (
    <li className={classes("social-line", isOwn && "own")}>
      <div>
        <PersonName person={message.author} />{" "}
        <small className="muted" title={format.dateTime(message.sentAtMs)}>
          {format.time(message.sentAtMs)}
        </small>
        <p dir="auto">{message.text}</p>
      </div>
      <div className="social-line-actions">
        {!isOwn && (
          <LinkButton
            {...look}
            icon={Flag}
            aria-label={text.report}
            to={`/support/new?report=${login}`}
          />
        )}
        {!isOwn && isModerator && (
          <LinkButton
            {...look}
            icon={MicOff}
            aria-label={text.mute}
            to={`/admin/mutes?login=${login}`}
          />
        )}
        {isModerator && (
          <Button
            {...look}
            icon={Trash2}
            aria-label={text.deleteMessage}
            onClick={() => setDeleting(true)}
          />
        )}
      </div>
      {isDeleting && <Deletion message={message} onClose={() => setDeleting(false)} />}
    </li>
  );
}
