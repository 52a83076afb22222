import { type ReactNode, useState } from "react";
import { AccountService, type NewTotpSecretResponse, Role } from "@/gen/croupier/v1/account_pb";
import { client, connection, useAccount, useAction } from "@/kit";
import { Badge, Button, ErrorNotice, Form, Panel, QrCode } from "@/ui";
import { CodeField, PasswordField } from "./fields";
import { useText } from "./messages";

const accounts = client(AccountService);

/** Turns TOTP on with the given secret, or off without one. */
function Proof({ secret, onDone }: { secret?: string; onDone(): void }): ReactNode {
  const text = useText();
  const [password, setPassword] = useState("");
  const [code, setCode] = useState("");
  const change = useAction(
    async () => {
      if (secret) await accounts.enableTotp({ password, code, secret });
      else await accounts.disableTotp({ password, code });
      await connection.reloadAccount();
      onDone();
    },
    { quiet: true },
  );
  return (
    <Form onSubmit={change.run}>
      <PasswordField label={text.password} value={password} onChange={setPassword} />
      <CodeField value={code} onChange={setCode} />
      <ErrorNotice error={change.error} />
      <Button type="submit" variant={secret ? "primary" : "danger"} busy={change.pending}>
        {secret ? text.turnOn : text.turnOff}
      </Button>
    </Form>
  );
}

export function Totp(): ReactNode {
  const [text, { totpEnabled, role }] = [useText(), useAccount()];
  const [offer, setOffer] = useState<NewTotpSecretResponse>();
  const setUp = useAction(async () => setOffer(await accounts.newTotpSecret({})));
  const forgetOffer = (): void => setOffer(undefined);
  const state = totpEnabled ? <Badge tone="good">{text.on}</Badge> : <Badge>{text.off}</Badge>;
  return (
    <Panel title={text.totp} actions={state}>
      <p className="muted">
        {text.totpLead} {role === Role.ADMIN && text.totpRequired}
      </p>
      {totpEnabled && role !== Role.ADMIN && <Proof onDone={forgetOffer} />}
      {!totpEnabled && !offer && (
        <Button busy={setUp.pending} onClick={() => setUp.run()}>
          {text.setUp}
        </Button>
      )}
      {!totpEnabled && offer && (
        <>
          <p>{text.scan}</p>
          <QrCode content={offer.uri} label={text.qr} />
          <code>{offer.secret}</code>
          <Proof secret={offer.secret} onDone={forgetOffer} />
        </>
      )}
    </Panel>
  );
}
