import { ArrowLeft } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useParams } from "react-router";
import { SupportService, TicketStatus } from "@/gen/croupier/v1/support_pb";
import { client, useAction, useFormat, useLoad } from "@/kit";
import { Button, Form, LinkButton, Loaded, Notice, Page, Panel, TextArea } from "@/ui";
import { Conversation, MESSAGE_CHARS_MAX, StatusBadge } from "./Conversation";
import { useText } from "./messages";

const support = client(SupportService);
const CLOSED = [TicketStatus.RESOLVED, TicketStatus.REJECTED];

function Reply({ ticketId, onSent }: { ticketId: string; onSent(): void }): ReactNode {
  const text = useText();
  const [words, setWords] = useState("");
  const send = useAction(async () => {
    await support.replyToTicket({ ticketId, text: words });
    setWords("");
    onSent();
  });
  return (
    <Form onSubmit={send.run}>
      <TextArea
        label={text.message}
        required
        rows={3}
        maxLength={MESSAGE_CHARS_MAX}
        value={words}
        onChange={setWords}
      />
      <div className="row end">
        <Button type="submit" variant="primary" busy={send.pending}>
          {text.send}
        </Button>
      </div>
    </Form>
  );
}

export default function Ticket(): ReactNode {
  const [text, format, { id: ticketId = "" }] = [useText(), useFormat(), useParams()];
  const load = useLoad(() => support.getOwnTicket({ ticketId }), [ticketId]);
  const back = (
    <LinkButton variant="quiet" icon={ArrowLeft} to="/support">
      {text.support}
    </LinkButton>
  );
  return (
    <Page title={load.data?.ticket?.subject ?? text.support} actions={back}>
      <Loaded load={load}>
        {({ ticket, messages }) =>
          ticket && (
            <Panel className="support-narrow">
              <div className="row muted">
                <StatusBadge status={ticket.status} />
                <strong>{text.kinds[ticket.kind]}</strong>
                {ticket.dueAtMs !== undefined && text.answerBy(format.dateTime(ticket.dueAtMs))}
              </div>
              <Conversation messages={messages} />
              {CLOSED.includes(ticket.status) ? (
                <Notice>{text.closedTicket}</Notice>
              ) : (
                <Reply ticketId={ticketId} onSent={load.reload} />
              )}
            </Panel>
          )
        }
      </Loaded>
    </Page>
  );
}
