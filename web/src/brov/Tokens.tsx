import { Copy } from "lucide-react";
import { type ReactNode, useState } from "react";
import { AgentService, type AgentToken } from "@/gen/croupier/v1/agent_pb";
import { client, toast, useAction, useFormat, useLoad } from "@/kit";
import { Button, type Column, Form, Loaded, Notice, Panel, Table, TextField } from "@/ui";
import { HOOK_URL } from "./game";
import { useText } from "./messages";

const agents = client(AgentService);

const EVENTS = [
  ...["SessionStart", "UserPromptSubmit", "PreToolUse", "PostToolUse", "PostToolUseFailure"],
  ...["PermissionRequest", "Notification", "Stop", "StopFailure", "SubagentStart", "SubagentStop"],
  ...["PreCompact", "Interrupt", "SessionEnd"],
];
const HOOK = {
  type: "http",
  url: HOOK_URL,
  headers: { Authorization: "Bearer $BROV_TOKEN" },
  allowedEnvVars: ["BROV_TOKEN"],
  timeout: 120,
};
const SETTINGS = { hooks: Object.fromEntries(EVENTS.map((event) => [event, [{ hooks: [HOOK] }]])) };

export function Tokens({ matchId }: { matchId: string }): ReactNode {
  const [text, format] = [useText(), useFormat()];
  const [name, setName] = useState("");
  const [fresh, setFresh] = useState<{ tokenId?: string; secret: string }>();
  const list = useLoad(() => agents.listAgentTokens({ matchId }), [matchId]);
  const create = useAction(async () => {
    const { token, secret } = await agents.createAgentToken({ matchId, name });
    setFresh({ tokenId: token?.tokenId, secret });
    setName("");
    list.reload();
  });
  const revoke = useAction(async (tokenId: string) => {
    await agents.revokeAgentToken({ tokenId });
    if (tokenId === fresh?.tokenId) setFresh(undefined);
    list.reload();
  });

  const columns: Column<AgentToken>[] = [
    { header: text.tokenName, cell: (token) => token.name },
    {
      header: text.lastUsed,
      cell: ({ lastUsedAtMs }) => (lastUsedAtMs ? format.dateTime(lastUsedAtMs) : text.never),
    },
    {
      header: "",
      numeric: true,
      cell: ({ tokenId }) => (
        <Button small variant="danger" busy={revoke.pending} onClick={() => revoke.run(tokenId)}>
          {text.revoke}
        </Button>
      ),
    },
  ];
  return (
    <Panel title={text.connect}>
      <p className="muted">{text.connectLead}</p>
      <Form className="row fields" onSubmit={create.run}>
        <TextField label={text.tokenName} value={name} onChange={setName} maxLength={40} required />
        <Button type="submit" variant="primary" busy={create.pending}>
          {text.createToken}
        </Button>
      </Form>
      {fresh && (
        <>
          <Notice tone="gold">{text.shownOnce}</Notice>
          <Snippet code={`export BROV_TOKEN=${fresh.secret}`} />
        </>
      )}
      <Loaded load={list}>
        {({ tokens }) =>
          tokens.length > 0 && (
            <Table
              label={text.tokens}
              columns={columns}
              rows={tokens}
              rowKey={(it) => it.tokenId}
            />
          )
        }
      </Loaded>
      <details>
        <summary>{text.settings}</summary>
        <Snippet code={JSON.stringify(SETTINGS, undefined, 2)} />
      </details>
    </Panel>
  );
}

function Snippet({ code }: { code: string }): ReactNode {
  const text = useText();
  const copy = useAction(async () => {
    await navigator.clipboard.writeText(code);
    toast(text.copied, "good");
  });
  return (
    <div className="brov-snippet">
      <pre className="brov-code">{code}</pre>
      {isSecureContext && (
        <Button small icon={Copy} aria-label={text.copy} onClick={() => copy.run()} />
      )}
    </div>
  );
}
