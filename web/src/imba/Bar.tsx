import { ArrowLeft, BookOpen, Drama, RotateCcw, ScanSearch } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useSearchParams } from "react-router";
import { Badge, Button, ConfirmDialog, LanguageSwitch, LinkButton } from "@/ui";
import { useText } from "./messages";
import { useEnter, usePlay } from "./play";
import { AuditDrawer, ChronicleBook } from "./Records";
import { Recalled } from "./Story";

type Opened = "prologue" | "chronicle" | "audit" | "newGame";

export function Bar(): ReactNode {
  const [{ view, prompt, send, ask }, text, enter] = [usePlay(), useText(), useEnter()];
  const [search, setSearch] = useSearchParams();
  const [opened, setOpened] = useState<Opened | undefined>(
    search.has("new") ? "newGame" : undefined,
  );
  const { chronicle } = view;

  function onClose(): void {
    setOpened(undefined);
  }

  function keepPlaying(): void {
    if (window.location.search) setSearch({}, { replace: true });
    onClose();
  }

  async function startOver(): Promise<void> {
    if (prompt) await send({ case: "newGame", value: {} });
    await enter();
  }

  const opener = (name: Opened, icon: typeof Drama) => (
    <Button variant="quiet" small icon={icon} onClick={() => setOpened(name)}>
      {text[name]}
    </Button>
  );
  return (
    <header className="imba-bar">
      <div className="row">
        <LinkButton to="/imba" variant="quiet" small icon={ArrowLeft}>
          {text.menu}
        </LinkButton>
        <h1>IMBA</h1>
        <span>{text.acts[view.act - 1]}</span>
        <span className="muted">{text.cycle(view.cycle)}</span>
        {view.audited && <Badge tone="gold">{text.audited}</Badge>}
        {!chronicle && <Badge tone="info">{text.watching}</Badge>}
      </div>
      <div className="row">
        {opener("prologue", Drama)}
        {chronicle && opener("chronicle", BookOpen)}
        {opener("audit", ScanSearch)}
        {chronicle && opener("newGame", RotateCcw)}
        <LanguageSwitch />
      </div>
      {opened === "prologue" && <Recalled id="" {...{ ask, onClose }} />}
      {opened === "chronicle" && chronicle && <ChronicleBook {...{ chronicle, onClose }} />}
      {opened === "audit" && <AuditDrawer onClose={onClose} />}
      {opened === "newGame" && (
        <ConfirmDialog
          title={text.newGame}
          confirm={text.newGame}
          danger
          onConfirm={startOver}
          onClose={keepPlaying}
        >
          <p>{text.newGameWarning}</p>
        </ConfirmDialog>
      )}
    </header>
  );
}
