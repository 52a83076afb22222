import { ConnectError } from "@connectrpc/connect";
import { UserPlus } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { describeFailure, reasonOf, toast, useAction } from "@/kit";
import type { LiveEvent } from "@/tournaments/event";
import { Button, FileField, Form, Notice, TextField } from "@/ui";
import { useText } from "./messages";
import { manage } from "./service";

const NOBODY = { name: "", login: "" };

/** The server's own words name the row, which a translated reason would lose. */
function causeOf(error: unknown): string {
  return error instanceof ConnectError && reasonOf(error)
    ? error.rawMessage
    : describeFailure(error);
}

/** Adds entrants one at a time, or from a sheet. */
export function Enrol({ event }: { event: LiveEvent }): ReactNode {
  const text = useText();
  const { squads, paper } = event.settings;
  const blank = squads ? [NOBODY, NOBODY, NOBODY] : [NOBODY];
  const [squad, setSquad] = useState("");
  const [players, setPlayers] = useState(blank);
  const form = useRef<HTMLFormElement>(null);

  const enrol = useAction(
    async (file?: Uint8Array) => {
      if (file) {
        const { added } = await manage(event, { case: "importRoster", value: file });
        return toast(text.imported(added.length), "good");
      }
      const named = players.map(({ name, login }) => ({ name: name.trim(), login: login.trim() }));
      await manage(event, { case: "addEntrant", value: { squad, players: named } });
      setSquad("");
      setPlayers(blank);
      form.current?.querySelector("input")?.focus();
    },
    { quiet: true },
  );

  function playerFields(player: typeof NOBODY, index: number): ReactNode {
    const field = (key: "name" | "login", required: boolean): ReactNode => (
      <TextField
        key={`${index} ${key}`}
        required={required}
        autoComplete="off"
        label={squads ? `${text.member(index + 1)}: ${text[key].toLowerCase()}` : text[key]}
        value={player[key]}
        onChange={(typed) => setPlayers(players.with(index, { ...player, [key]: typed }))}
      />
    );
    return [paper && field("name", !player.login), field("login", !paper)];
  }

  return (
    <div className="stack desk-enrol">
      <Form ref={form} className="row fields" onSubmit={() => enrol.run()}>
        {squads && <TextField required label={text.squad} value={squad} onChange={setSquad} />}
        {players.map(playerFields)}
        <Button type="submit" icon={UserPlus} busy={enrol.pending}>
          {text.add}
        </Button>
        <FileField label={text.importRoster} onRead={enrol.run} />
      </Form>
      <small className="muted">
        {paper ? text.addHint : text.addOnlineHint} {text.importHint(squads)}
      </small>
      {enrol.error !== undefined && (
        <Notice tone="bad">
          {text.notImported} {causeOf(enrol.error)}
        </Notice>
      )}
    </div>
  );
}
