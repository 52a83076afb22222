import { type ReactNode, useState } from "react";
import { AccountService, type SignInSession } from "@/gen/croupier/v1/account_pb";
import { client, connection, useAction, useFormat, useLoad } from "@/kit";
import { Badge, Button, type Column, ConfirmDialog, Loaded, Panel, Table } from "@/ui";
import { useText } from "./messages";

const accounts = client(AccountService);

async function signOutEverywhere(): Promise<void> {
  await accounts.logoutEverywhere({});
  await connection.signOut();
}

export function Sessions(): ReactNode {
  const [text, format] = [useText(), useFormat()];
  const [isConfirming, setConfirming] = useState(false);
  const list = useLoad(() => accounts.listSessions({}), []);
  const end = useAction(async (sessionId: string) => {
    await accounts.endSession({ sessionId });
    list.reload();
  });

  const columns: Column<SignInSession>[] = [
    { header: text.device, cell: (session) => session.deviceName || "—" },
    { header: text.address, cell: (session) => session.address },
    { header: text.lastActive, cell: (session) => format.dateTime(session.refreshedAtMs) },
    {
      header: "",
      numeric: true,
      cell: ({ current, sessionId }) =>
        current ? (
          <Badge tone="good">{text.thisDevice}</Badge>
        ) : (
          <Button small busy={end.pending} onClick={() => end.run(sessionId)}>
            {text.end}
          </Button>
        ),
    },
  ];
  const endAll = (
    <Button small variant="danger" onClick={() => setConfirming(true)}>
      {text.endAll}
    </Button>
  );
  return (
    <Panel title={text.sessions} actions={endAll}>
      <Loaded load={list}>
        {({ sessions }) => (
          <Table
            label={text.sessions}
            columns={columns}
            rows={sessions}
            rowKey={(session) => session.sessionId}
          />
        )}
      </Loaded>
      {isConfirming && (
        <ConfirmDialog
          title={text.endAll}
          confirm={text.endAll}
          danger
          onConfirm={signOutEverywhere}
          onClose={() => setConfirming(false)}
        >
          <p>{text.endAllWarning}</p>
        </ConfirmDialog>
      )}
    </Panel>
  );
}
