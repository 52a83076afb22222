import { type ReactNode, useState } from "react";
import { useSearchParams } from "react-router";
import { ModerationService, MuteLength } from "@/gen/croupier/v1/moderation_pb";
import { StaffService } from "@/gen/croupier/v1/staff_pb";
import { client, useAction } from "@/kit";
import { Button, Form, Panel, TextField } from "@/ui";
import { useText } from "../messages";
import { MuteLengthChoice } from "./actions";
import { useUsersText } from "./messages";
import { Sanctions } from "./Sanctions";

/** All that a moderator has of the console. `?login=` fills it in. */
export function Mutes(): ReactNode {
  const [text, shared, [asked]] = [useUsersText(), useText(), useSearchParams()];
  const [login, setLogin] = useState(asked.get("login") ?? "");
  const [length, setLength] = useState(MuteLength.HOUR);
  const [reason, setReason] = useState("");
  const [mutes, setMutes] = useState(0);
  const mute = useAction(async () => {
    const { account } = await client(StaffService).findAccount({ login });
    await client(ModerationService).muteUser({ userId: account?.userId, length, reason });
    setLogin("");
    setReason("");
    setMutes((count) => count + 1);
  });
  return (
    <>
      <Panel title={text.muteSomeone}>
        <Form className="row fields" onSubmit={mute.run}>
          <TextField label={text.login} required value={login} onChange={setLogin} />
          <MuteLengthChoice value={length} onChange={setLength} />
          <TextField
            className="admin-grow"
            label={shared.reason}
            required
            maxLength={200}
            value={reason}
            onChange={setReason}
          />
          <Button type="submit" variant="primary" busy={mute.pending}>
            {text.mute}
          </Button>
        </Form>
      </Panel>
      <Sanctions key={mutes} />
    </>
  );
}
