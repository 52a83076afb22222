import "./account.css";
import { type ReactNode, useState } from "react";
import { Navigate, useLocation } from "react-router";
import { AccountService } from "@/gen/croupier/v1/account_pb";
import { client, connection, reasonOf, toast, useAction, useOptionalAccount } from "@/kit";
import { Button, ErrorNotice, Form, LanguageSwitch, Tabs, TextField, useTitle } from "@/ui";
import { deviceName } from "./device";
import { CodeField, PasswordField } from "./fields";
import { useText } from "./messages";

type Way = "signIn" | "register" | "reset";

function Credentials({ way, onReset }: { way: Way; onReset(): void }): ReactNode {
  const text = useText();
  const [login, setLogin] = useState("");
  const [password, setPassword] = useState("");
  const [code, setCode] = useState("");
  const [needsCode, setNeedsCode] = useState(false);

  async function signIn(): Promise<void> {
    try {
      await connection.signIn(login, password, deviceName(), code);
    } catch (error) {
      if (reasonOf(error) !== "TOTP_CODE_NEEDED") throw error;
      setNeedsCode(true);
    }
  }

  async function reset(): Promise<void> {
    await client(AccountService).resetPassword({ login, code: code.trim(), newPassword: password });
    toast(text.resetDone, "good");
    onReset();
  }

  const register = (): Promise<void> => connection.register(login, password, deviceName());
  const submit = useAction({ signIn, register, reset }[way], { quiet: true });
  const submitLabel = {
    signIn: text.signIn,
    register: text.createAccount,
    reset: text.setPassword,
  };

  return (
    <Form onSubmit={submit.run}>
      <TextField
        label={text.login}
        hint={way === "register" && text.loginHint}
        value={login}
        onChange={setLogin}
        required
        autoComplete="username"
        autoCapitalize="none"
      />
      {way === "reset" && (
        <TextField
          label={text.resetCode}
          hint={text.resetHint}
          value={code}
          onChange={setCode}
          required
        />
      )}
      <PasswordField
        label={way === "reset" ? text.newPassword : text.password}
        isNew={way !== "signIn"}
        value={password}
        onChange={setPassword}
      />
      {needsCode && <CodeField value={code} onChange={setCode} autoFocus />}
      <ErrorNotice error={submit.error} />
      <Button type="submit" variant="primary" busy={submit.pending}>
        {submitLabel[way]}
      </Button>
    </Form>
  );
}

export default function SignIn(): ReactNode {
  const text = useText();
  const next: string = useLocation().state?.next ?? "/";
  const [way, setWay] = useState<Way>("signIn");
  useTitle(text[way]);
  if (useOptionalAccount()) return <Navigate to={next} replace />;

  const ways: Way[] = way === "reset" ? ["signIn", "register", "reset"] : ["signIn", "register"];
  return (
    <main className="sign-in">
      <header>
        <img src="/icon.svg" alt="" />
        <h1>Croupier</h1>
        <p>{text.tagline}</p>
      </header>
      <div className="panel">
        <Tabs
          label={text.ways}
          tabs={ways.map((id) => ({ id, label: text[id] }))}
          value={way}
          onChange={setWay}
        />
        <Credentials key={way} way={way} onReset={() => setWay("signIn")} />
      </div>
      <footer className="row spread">
        <Button variant="quiet" small onClick={() => setWay("reset")}>
          {text.forgot}
        </Button>
        <LanguageSwitch />
      </footer>
    </main>
  );
}
