import "./support.css";
import type { ReactNode } from "react";
import { type TicketMessage, TicketStatus } from "@/gen/croupier/v1/support_pb";
import { useFormat } from "@/kit";
import { Badge, classes, type Tone, useNameOf } from "@/ui";
import { useText } from "./messages";

const TONES: Partial<Record<TicketStatus, Tone>> = {
  [TicketStatus.OPEN]: "info",
  [TicketStatus.IN_PROGRESS]: "info",
  [TicketStatus.WAITING]: "gold",
  [TicketStatus.RESOLVED]: "good",
};

export const MESSAGE_CHARS_MAX = 4000;

export function StatusBadge({ status }: { status: TicketStatus }): ReactNode {
  return <Badge tone={TONES[status]}>{useText().statuses[status]}</Badge>;
}

export function Conversation({ messages }: { messages: TicketMessage[] }): ReactNode {
  const [text, format, nameOf] = [useText(), useFormat(), useNameOf()];
  return (
    <ol className="plain-list stack">
      {messages.map(({ fromStaff, author, text: words, atMs }) => (
        <li
          key={`${atMs} ${words}`}
          className={classes("support-message", fromStaff && "from-staff")}
        >
          <div className="row">
            <strong>{author ? nameOf(author) : text.staff}</strong>
            <small className="muted">{format.dateTime(atMs)}</small>
          </div>
          <p className="support-prose">{words}</p>
        </li>
      ))}
    </ol>
  );
}
