import { type ReactNode, useState } from "react";
import { Link, useParams } from "react-router";
import {
  type ReadTicketResponse,
  SupportService,
  type SupportTicket,
  TicketStatus,
} from "@/gen/croupier/v1/support_pb";
import { client, useAccount, useAction, useLoad } from "@/kit";
import {
  Conversation,
  MESSAGE_CHARS_MAX,
  StatusBadge,
  useSanctionTerm,
  useSupportText,
} from "@/support";
import { Button, Checkbox, Form, Loaded, Panel, TextArea } from "@/ui";
import { Choice, Facts, UserLink } from "../parts";
import { DESKS, useTicketsText } from "./messages";
import { Due } from "./Tickets";

const supportService = client(SupportService);
const STATUSES = [
  TicketStatus.UNSPECIFIED,
  TicketStatus.OPEN,
  TicketStatus.IN_PROGRESS,
  TicketStatus.WAITING,
  TicketStatus.RESOLVED,
  TicketStatus.REJECTED,
];

interface TicketProps {
  ticket: SupportTicket;
  read: ReadTicketResponse;
  reload(): void;
}

function Handling({ ticket, read, reload }: TicketProps): ReactNode {
  const [text, support] = [useTicketsText(), useSupportText()];
  const [reply, setReply] = useState("");
  const [status, setStatus] = useState(TicketStatus.UNSPECIFIED);
  const [desk, setDesk] = useState(ticket.desk);
  const [liftSanction, setLiftSanction] = useState(false);
  const apply = useAction(async () => {
    await supportService.handleTicket({
      ticketId: ticket.ticketId,
      reply: reply.trim(),
      status,
      desk,
      liftSanction,
    });
    setReply("");
    setStatus(TicketStatus.UNSPECIFIED);
    setLiftSanction(false);
    reload();
  });
  return (
    <Form onSubmit={apply.run}>
      <TextArea
        label={text.reply}
        hint={text.replyHint}
        rows={3}
        maxLength={MESSAGE_CHARS_MAX}
        value={reply}
        onChange={setReply}
      />
      {read.sanction?.active && (
        <Checkbox label={text.uphold} checked={liftSanction} onChange={setLiftSanction} />
      )}
      <div className="row fields">
        <Choice
          label={support.status}
          options={STATUSES}
          nameOf={(option) => support.statuses[option] || text.unchanged}
          value={status}
          onChange={setStatus}
        />
        <Choice
          label={text.desk}
          options={DESKS}
          nameOf={(option) => text.desks[option]}
          value={desk}
          onChange={setDesk}
        />
        <Button type="submit" variant="primary" busy={apply.pending}>
          {text.apply}
        </Button>
      </div>
    </Form>
  );
}

function Particulars({ ticket, read: { sanction }, reload }: TicketProps): ReactNode {
  const [text, support, termOf, { userId }] = [
    useTicketsText(),
    useSupportText(),
    useSanctionTerm(),
    useAccount(),
  ];
  const isMine = ticket.assignee?.userId === userId;
  const assign = useAction(async () => {
    await supportService.handleTicket({
      ticketId: ticket.ticketId,
      assigneeId: isMine ? "" : userId,
    });
    reload();
  });
  const assignment = (
    <Button small busy={assign.pending} onClick={assign.run}>
      {isMine ? text.release : text.take}
    </Button>
  );
  return (
    <Panel title={ticket.subject} actions={assignment}>
      <Facts
        facts={{
          [support.kind]: support.kinds[ticket.kind],
          [support.status]: <StatusBadge status={ticket.status} />,
          [text.author]: <UserLink person={ticket.author} />,
          [text.assignee]: <UserLink person={ticket.assignee} />,
          [text.due]: <Due ticket={ticket} />,
          [text.reported]: ticket.reported && <UserLink person={ticket.reported} />,
          [text.match]: ticket.matchId && (
            <Link to={`/replay/${ticket.matchId}`}>{text.replay}</Link>
          ),
          [text.against]: sanction && `${termOf(sanction)}. ${support.because(sanction.reason)}`,
        }}
      />
    </Panel>
  );
}

export function Ticket(): ReactNode {
  const [text, { id: ticketId = "" }] = [useTicketsText(), useParams()];
  const load = useLoad(() => supportService.readTicket({ ticketId }), [ticketId]);
  return (
    <Loaded load={load}>
      {(read) =>
        read.ticket && (
          <>
            <Particulars ticket={read.ticket} read={read} reload={load.reload} />
            <Panel>
              <Conversation messages={read.messages} />
              <Handling ticket={read.ticket} read={read} reload={load.reload} />
            </Panel>
            {read.clientLog && (
              <Panel title={text.clientLog}>
                <pre className="admin-log">{read.clientLog}</pre>
              </Panel>
            )}
          </>
        )
      }
    </Loaded>
  );
}
