import { Copy, Download } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Catalogue } from "@/cards";
import { download, toast, useAction } from "@/kit";
import { Button, Dialog, ErrorNotice, FileField, TextArea, TextField } from "@/ui";
import { Problems } from "./DeckList";
import { asText, type Line, sizeOf, tidy } from "./lines";
import { useText } from "./messages";
import { useVerdict } from "./service";

interface ImportProps {
  format: string;
  onImport(lines: Line[]): void;
  onClose(): void;
}

export function ImportDialog({ format, onImport, onClose }: ImportProps): ReactNode {
  const text = useText();
  const [list, setList] = useState<string | Uint8Array>("");
  const verdict = useVerdict(list, format);
  const { cards = [], problems = [], skippedLines = [] } = (list.length > 0 && verdict.data) || {};
  const use = (
    <Button
      variant="primary"
      disabled={cards.length === 0 || verdict.loading}
      onClick={() => {
        onImport(tidy(cards));
        onClose();
      }}
    >
      {text.importUse(sizeOf(cards))}
    </Button>
  );
  return (
    <Dialog title={text.import} onClose={onClose} actions={use}>
      <TextArea
        label={text.importLabel}
        hint={text.importHint}
        rows={8}
        spellCheck={false}
        value={typeof list === "string" ? list : ""}
        onChange={setList}
      />
      <FileField label={text.importFile} onRead={setList} />
      <ErrorNotice error={verdict.error} />
      <Problems problems={problems} />
      {skippedLines.length > 0 && (
        <small className="muted">{text.skipped(skippedLines.join(", "))}</small>
      )}
    </Dialog>
  );
}

function Copyable({ label, value }: { label: string; value: string }): ReactNode {
  const text = useText();
  const copy = useAction(async () => {
    await navigator.clipboard.writeText(value);
    toast(text.copied, "good");
  });
  return (
    <div className="deck-copyable">
      <TextField
        readOnly
        label={label}
        value={value}
        onChange={() => {}}
        onFocus={(event) => event.target.select()}
      />
      {/* A page that is served without TLS has no clipboard. */}
      {isSecureContext && (
        <Button icon={Copy} aria-label={text.copyOf(label)} onClick={() => copy.run()} />
      )}
    </div>
  );
}

interface ExportProps {
  name: string;
  lines: readonly Line[];
  code: string;
  catalogue: Catalogue;
  onClose(): void;
}

export function ExportDialog({ name, lines, code, catalogue, onClose }: ExportProps): ReactNode {
  const text = useText();
  const list = asText(lines, catalogue);
  const save = (
    <Button icon={Download} onClick={() => download(`${name}.txt`, `${list}\n`)}>
      {text.saveFile}
    </Button>
  );
  return (
    <Dialog title={text.export} onClose={onClose} actions={save}>
      <Copyable label={text.code} value={code} />
      <Copyable label={text.link} value={`${location.origin}/decks/new?code=${code}`} />
      <TextArea readOnly label={text.list} rows={9} value={list} onChange={() => {}} />
    </Dialog>
  );
}
