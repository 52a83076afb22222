import { type ReactNode, useState } from "react";
import type { GetTeamResponse } from "@/gen/croupier/v1/team_pb";
import { useAction } from "@/kit";
import { Badge, Button, Form, Panel, PersonName, TextField } from "@/ui";
import type { Manage } from "./api";
import { useText } from "./messages";

export function Recruiting({ seen, manage }: { seen: GetTeamResponse; manage: Manage }): ReactNode {
  const text = useText();
  const [login, setLogin] = useState("");
  const answer = useAction(manage);
  const invite = useAction(async () => {
    await manage({ case: "invite", value: login });
    setLogin("");
  });
  return (
    <Panel title={text.recruiting}>
      <Form className="row fields team-invite" onSubmit={invite.run}>
        <TextField label={text.nickname} required value={login} onChange={setLogin} />
        <Button type="submit" busy={invite.pending}>
          {text.invite}
        </Button>
      </Form>
      {seen.inside?.candidates.map(({ person, invited }) => {
        const value = person?.userId ?? "";
        return (
          <div key={value} className="row spread">
            <PersonName person={person} />
            <div className="row">
              {invited ? (
                <Badge tone="info">{text.invited}</Badge>
              ) : (
                <Button
                  small
                  variant="primary"
                  onClick={() => answer.run({ case: "accept", value })}
                >
                  {text.accept}
                </Button>
              )}
              <Button small onClick={() => answer.run({ case: "reject", value })}>
                {invited ? text.withdraw : text.decline}
              </Button>
            </div>
          </div>
        );
      })}
    </Panel>
  );
}
