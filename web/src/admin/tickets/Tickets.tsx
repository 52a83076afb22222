import { type ReactNode, useState } from "react";
import { Link } from "react-router";
import { SupportService, type SupportTicket, TicketDesk } from "@/gen/croupier/v1/support_pb";
import { client, connection } from "@/kit";
import { StatusBadge, useSupportText } from "@/support";
import { Badge, Checkbox, type Column, Panel } from "@/ui";
import { useText } from "../messages";
import { Choice, Listing, Moment, UserLink, useListing } from "../parts";
import { DESKS, useTicketsText } from "./messages";

export function Due({ ticket: { dueAtMs } }: { ticket: SupportTicket }): ReactNode {
  const text = useTicketsText();
  const isOverdue = dueAtMs !== undefined && dueAtMs < connection.now();
  return (
    <>
      <Moment ms={dueAtMs} /> {isOverdue && <Badge tone="bad">{text.overdue}</Badge>}
    </>
  );
}

export function Tickets(): ReactNode {
  const [text, support, shared] = [useTicketsText(), useSupportText(), useText()];
  const [desk, setDesk] = useState(TicketDesk.UNSPECIFIED);
  const [closed, setClosed] = useState(false);
  const [assignedToCaller, setAssignedToCaller] = useState(false);
  const tickets = useListing(
    "tickets",
    (pageToken) =>
      client(SupportService).listTickets({ desk, closed, assignedToCaller, pageToken }),
    [desk, closed, assignedToCaller],
  );
  const columns: Column<SupportTicket>[] = [
    {
      header: support.subject,
      cell: ({ ticketId, subject }) => <Link to={`/admin/tickets/${ticketId}`}>{subject}</Link>,
    },
    { header: support.status, cell: ({ status }) => <StatusBadge status={status} /> },
    { header: text.desk, cell: (ticket) => text.desks[ticket.desk] },
    { header: text.author, cell: ({ author }) => <UserLink person={author} /> },
    { header: text.assignee, cell: ({ assignee }) => <UserLink person={assignee} /> },
    { header: text.due, cell: (ticket) => <Due ticket={ticket} /> },
  ];
  return (
    <Panel>
      <div className="row fields">
        <Choice
          label={text.desk}
          options={[TicketDesk.UNSPECIFIED, ...DESKS]}
          nameOf={(option) => text.desks[option]}
          value={desk}
          onChange={setDesk}
        />
        <Checkbox label={text.mine} checked={assignedToCaller} onChange={setAssignedToCaller} />
        <Checkbox label={text.closed} checked={closed} onChange={setClosed} />
      </div>
      <Listing label={shared.sections.tickets} pages={tickets} columns={columns} />
    </Panel>
  );
}
