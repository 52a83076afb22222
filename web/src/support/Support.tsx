import "./support.css";
import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { type Sanction, SanctionKind } from "@/gen/croupier/v1/sanction_pb";
import { SupportService, type SupportTicket } from "@/gen/croupier/v1/support_pb";
import { client, useFormat, useLoad, usePages } from "@/kit";
import {
  type Column,
  Empty,
  ErrorNotice,
  LinkButton,
  Notice,
  Page,
  Paged,
  Panel,
  Table,
} from "@/ui";
import { StatusBadge } from "./Conversation";
import { useText } from "./messages";
import { useSanctionTerm } from "./words";

const support = client(SupportService);

function SanctionNotice({ sanction }: { sanction: Sanction }): ReactNode {
  const [text, termOf] = [useText(), useSanctionTerm()];
  return (
    <Notice tone="bad">
      <div className="support-sanction">
        <strong>{termOf(sanction)}</strong>
        <p>{text.because(sanction.reason)}</p>
      </div>
      <LinkButton small to={`/support/new?appeal=${sanction.sanctionId}`}>
        {text.appeal}
      </LinkButton>
    </Notice>
  );
}

export default function Support(): ReactNode {
  const [text, format] = [useText(), useFormat()];
  const standing = useLoad(() => support.listOwnSanctions({}), []);
  const tickets = usePages(async (pageToken) => {
    const { tickets: items, nextPageToken } = await support.listOwnTickets({ pageToken });
    return { items, nextPageToken };
  }, []);
  const sanctions = standing.data?.sanctions ?? [];
  const columns: Column<SupportTicket>[] = [
    {
      header: text.subject,
      cell: ({ ticketId, subject }) => <Link to={`/support/tickets/${ticketId}`}>{subject}</Link>,
    },
    { header: text.status, cell: ({ status }) => <StatusBadge status={status} /> },
    { header: text.kind, cell: ({ kind }) => text.kinds[kind] },
    { header: text.opened, cell: ({ openedAtMs }) => format.date(openedAtMs) },
  ];
  const newTicket = !sanctions.some(({ kind }) => kind === SanctionKind.BAN) && (
    <LinkButton variant="primary" icon={Plus} to="/support/new">
      {text.newTicket}
    </LinkButton>
  );
  return (
    <Page title={text.support} lead={text.supportLead} actions={newTicket}>
      <ErrorNotice error={standing.error} onRetry={standing.reload} />
      {sanctions.map((sanction) => (
        <SanctionNotice key={sanction.sanctionId} sanction={sanction} />
      ))}
      <Panel title={text.yourTickets}>
        <Paged pages={tickets} empty={<Empty title={text.noTickets} />}>
          {(rows) => (
            <Table label={text.yourTickets} {...{ columns, rows }} rowKey={(row) => row.ticketId} />
          )}
        </Paged>
      </Panel>
    </Page>
  );
}
