import "./account.css";
import { type ReactNode, useState } from "react";
import { AccountService } from "@/gen/croupier/v1/account_pb";
import { client, toast, useAccount, useAction } from "@/kit";
import { Button, ErrorNotice, Form, Page, Panel } from "@/ui";
import { PasswordField } from "./fields";
import { useText } from "./messages";
import { Sessions } from "./Sessions";
import { Totp } from "./Totp";

function Password({ onChanged }: { onChanged(): void }): ReactNode {
  const text = useText();
  const [password, setPassword] = useState("");
  const [newPassword, setNewPassword] = useState("");
  const change = useAction(
    async () => {
      await client(AccountService).changePassword({ password, newPassword });
      toast(text.passwordChanged, "good");
      onChanged();
    },
    { quiet: true },
  );
  return (
    <Panel title={text.changePassword}>
      <Form onSubmit={change.run}>
        <PasswordField label={text.currentPassword} value={password} onChange={setPassword} />
        <PasswordField
          label={text.newPassword}
          isNew
          value={newPassword}
          onChange={setNewPassword}
        />
        <ErrorNotice error={change.error} />
        <Button type="submit" busy={change.pending}>
          {text.changePassword}
        </Button>
      </Form>
    </Panel>
  );
}

export default function Settings(): ReactNode {
  const [text, account] = [useText(), useAccount()];
  const [changes, setChanges] = useState(0);
  // Either change ends the other sessions, so their list starts anew.
  return (
    <Page title={text.settings} lead={account.login}>
      <div className="grid account-settings">
        <Password key={changes} onChanged={() => setChanges(changes + 1)} />
        <Totp />
      </div>
      <Sessions key={`${changes} ${account.totpEnabled}`} />
    </Page>
  );
}
