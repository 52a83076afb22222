import { type ReactNode, useState } from "react";
import { useParams } from "react-router";
import { ModerationService, type UserSummary } from "@/gen/croupier/v1/moderation_pb";
import { client, useLoad } from "@/kit";
import { Empty, Loaded, Notice, Panel, Tabs, useNameOf } from "@/ui";
import { AuditLog } from "../logs/AuditLog";
import { ChatLog } from "../logs/ChatLog";
import { Facts, Moment } from "../parts";
import { Ban, Grant, IssueResetCode, Mute, SetRole } from "./actions";
import { useUsersText } from "./messages";
import { Addresses, Ledger, Matches } from "./records";
import { SanctionList } from "./Sanctions";
import { Standing } from "./Users";

const TABS = ["sanctions", "ledger", "matches", "chat", "addresses", "history"] as const;

function Dossier({ user, reload }: { user: UserSummary; reload(): void }): ReactNode {
  const [text, nameOf] = [useUsersText(), useNameOf()];
  const [tab, setTab] = useState<(typeof TABS)[number]>("sanctions");
  const [changes, setChanges] = useState(0);
  const [resetCode, setResetCode] = useState("");
  const userId = user.person?.userId ?? "";
  function onDone(): void {
    setChanges((count) => count + 1);
    reload();
  }
  const target = { userId, login: user.login, onDone };
  const actions = (
    <>
      <Grant {...target} />
      <SetRole {...target} current={user.role} />
      <IssueResetCode {...target} onIssued={setResetCode} />
      <Mute {...target} />
      <Ban {...target} />
    </>
  );
  return (
    <>
      <Panel title={nameOf(user.person)} actions={actions}>
        <Facts
          facts={{
            [text.standing]: <Standing user={user} />,
            [text.role]: text.roles[user.role],
            [text.totp]: user.totpEnabled ? text.on : text.off,
            [text.registered]: <Moment ms={user.createdAtMs} />,
            [text.seen]: <Moment ms={user.seenAtMs} />,
          }}
        />
        <code className="muted">{userId}</code>
        {resetCode && (
          <Notice>
            {text.resetCode} <code>{resetCode}</code>
          </Notice>
        )}
      </Panel>
      <Panel>
        <Tabs
          label={user.login}
          tabs={TABS.map((id) => ({ id, label: text.tabs[id] }))}
          value={tab}
          onChange={setTab}
        />
        <div key={changes} className="stack">
          {tab === "sanctions" && <SanctionList userId={userId} onLifted={reload} />}
          {tab === "ledger" && <Ledger userId={userId} />}
          {tab === "matches" && <Matches userId={userId} />}
          {tab === "chat" && <ChatLog userId={userId} />}
          {tab === "addresses" && <Addresses userId={userId} />}
          {tab === "history" && <AuditLog target={userId} />}
        </div>
      </Panel>
    </>
  );
}

export function User(): ReactNode {
  const [text, { id: query = "" }] = [useUsersText(), useParams()];
  const found = useLoad(() => client(ModerationService).searchUsers({ query }), [query]);
  return (
    <Loaded load={found}>
      {({ users: [user] }) =>
        user ? <Dossier user={user} reload={found.reload} /> : <Empty title={text.noSuchUser} />
      }
    </Loaded>
  );
}
