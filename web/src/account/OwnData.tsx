import { Download, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { AccountService } from "@/gen/croupier/v1/account_pb";
import { client, connection, download, toast, useAccount, useAction } from "@/kit";
import { Button, ConfirmDialog, Panel } from "@/ui";
import { CodeField, PasswordField } from "./fields";
import { useText } from "./messages";

const accounts = client(AccountService);

async function exportData(login: string): Promise<void> {
  const pages: string[] = [];
  let pageToken = "";
  do {
    const page = await accounts.exportData({ pageToken });
    pages.push(page.lines);
    pageToken = page.nextPageToken;
  } while (pageToken);
  download(`croupier-${login}.jsonl`, pages.join(""), "application/jsonl");
}

function Deletion({ onClose }: { onClose(): void }): ReactNode {
  const [text, { totpEnabled }] = [useText(), useAccount()];
  const [password, setPassword] = useState("");
  const [totpCode, setTotpCode] = useState("");
  const deleteAccount = async (): Promise<void> => {
    await accounts.deleteAccount({ password, totpCode });
    await connection.signOut();
    toast(text.deleted, "good");
  };
  return (
    <ConfirmDialog
      title={text.deleteAccount}
      confirm={text.deleteForGood}
      danger
      onConfirm={deleteAccount}
      onClose={onClose}
    >
      <p>{text.deleteWarning}</p>
      <PasswordField label={text.password} value={password} onChange={setPassword} />
      {totpEnabled && <CodeField value={totpCode} onChange={setTotpCode} />}
    </ConfirmDialog>
  );
}

export function OwnData(): ReactNode {
  const [text, { login }] = [useText(), useAccount()];
  const [isDeleting, setDeleting] = useState(false);
  const exporting = useAction(() => exportData(login));
  return (
    <Panel title={text.ownData}>
      <p className="muted">{text.ownDataLead}</p>
      <div className="row">
        <Button icon={Download} busy={exporting.pending} onClick={() => exporting.run()}>
          {text.exportData}
        </Button>
        <Button icon={Trash2} variant="danger" onClick={() => setDeleting(true)}>
          {text.deleteAccount}
        </Button>
      </div>
      {isDeleting && <Deletion onClose={() => setDeleting(false)} />}
    </Panel>
  );
}
