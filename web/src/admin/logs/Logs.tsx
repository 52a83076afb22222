import { type ReactNode, useState } from "react";
import { Panel, Tabs } from "@/ui";
import { useText } from "../messages";
import { AuditLog } from "./AuditLog";
import { ChatLog } from "./ChatLog";
import { useLogsText } from "./messages";

const LOGS = ["audit", "chat"] as const;

export function Logs(): ReactNode {
  const [text, shared] = [useLogsText(), useText()];
  const [log, setLog] = useState<(typeof LOGS)[number]>("audit");
  return (
    <Panel>
      <Tabs
        label={shared.sections.logs}
        tabs={LOGS.map((id) => ({ id, label: text[id] }))}
        value={log}
        onChange={setLog}
      />
      {log === "audit" ? <AuditLog /> : <ChatLog />}
    </Panel>
  );
}
