import type { ReactNode } from "react";
import { type AuditEntry, StaffService } from "@/gen/croupier/v1/staff_pb";
import { client } from "@/kit";
import type { Column } from "@/ui";
import { useText } from "../messages";
import { Listing, Moment, UserLink, useListing } from "../parts";
import { useLogsText } from "./messages";

export function AuditLog({ target }: { target?: string }): ReactNode {
  const [text, shared] = [useLogsText(), useText()];
  const entries = useListing(
    "entries",
    (pageToken) => client(StaffService).listAuditLog({ target, pageToken }),
    [target],
  );
  const columns: Column<AuditEntry>[] = [
    { header: shared.when, cell: ({ atMs }) => <Moment ms={atMs} /> },
    {
      header: text.staff,
      cell: ({ staffUserId: userId, staffLogin: login }) =>
        userId ? <UserLink person={{ userId, login }} /> : text.commandLine,
    },
    {
      header: text.action,
      cell: ({ action }) => <span className="admin-name">{action.replaceAll("_", " ")}</span>,
    },
    {
      header: text.target,
      cell: ({ target: userId, targetLogin: login }) =>
        login ? <UserLink person={{ userId, login }} /> : <code>{userId}</code>,
    },
    { header: text.detail, cell: ({ detail }) => detail },
  ];
  return <Listing label={text.audit} pages={entries} columns={columns} />;
}
