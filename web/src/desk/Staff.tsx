import { Check } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { AuditEntry } from "@/gen/croupier/v1/staff_pb";
import type { StaffDesk } from "@/gen/croupier/v1/tournament_pb";
import { useAccount, useAction, useFormat, usePages } from "@/kit";
import type { LiveEvent } from "@/tournaments/event";
import { Button, Empty, Form, Notice, Paged, TextField } from "@/ui";
import { useText } from "./messages";
import { manage, organizer } from "./service";

interface StaffProps {
  event: LiveEvent;
  desk: StaffDesk;
}

/** The calls and disputes that wait for a judge. */
export function Calls({ event, desk: { calls, disputedTables } }: StaffProps): ReactNode {
  const [text, format] = [useText(), useFormat()];
  const close = useAction((round: number, table: number) =>
    manage(event, { case: "closeCall", value: { round, table } }),
  );
  if (calls.length + disputedTables.length === 0) return null;
  return (
    <section className="stack desk-calls" aria-label={text.calls}>
      {disputedTables.length > 0 && (
        <Notice tone="bad">{text.disputes(disputedTables.join(", "))}</Notice>
      )}
      {calls.map(({ round, table, caller, note, atMs }) => (
        <Notice key={`${round} ${table}`} tone="gold">
          <strong>{text.callAt(round, table)}</strong>
          <span className="desk-note">{note ? `${caller}: ${note}` : caller}</span>
          <small className="muted">{format.time(atMs)}</small>
          <Button small icon={Check} busy={close.pending} onClick={() => close.run(round, table)}>
            {text.answered}
          </Button>
        </Notice>
      ))}
    </section>
  );
}

export function Judges({ event, desk: { logins } }: StaffProps): ReactNode {
  const text = useText();
  const [typed, setTyped] = useState("");
  const appoint = useAction(async (login: string, dismiss: boolean) => {
    await manage(event, { case: "appointJudge", value: { login, dismiss } });
    setTyped("");
  });
  return (
    <>
      <p className="muted">{text.judgesLead}</p>
      <Form className="row fields" onSubmit={() => appoint.run(typed.trim(), false)}>
        <TextField
          required
          autoComplete="off"
          label={text.login}
          value={typed}
          onChange={setTyped}
        />
        <Button type="submit" busy={appoint.pending}>
          {text.appoint}
        </Button>
      </Form>
      <ul className="plain-list entrants" aria-label={text.staff}>
        {event.tournament.judgeIds
          .flatMap((id) => logins[id] ?? [])
          .map((login) => (
            <li key={login} className="row spread">
              <strong>{login}</strong>
              <Button small variant="quiet" onClick={() => appoint.run(login, true)}>
                {text.dismiss}
              </Button>
            </li>
          ))}
      </ul>
    </>
  );
}

export function Log({ event: { id }, desk: { logins } }: StaffProps): ReactNode {
  const [text, format, account] = [useText(), useFormat(), useAccount()];
  const pages = usePages(
    async (pageToken) => {
      const { entries, nextPageToken } = await organizer.listTournamentLog({
        tournamentId: id,
        pageToken,
      });
      return { items: entries, nextPageToken };
    },
    [id],
  );
  const known = { ...logins, [account.userId]: account.login };
  const line = ({ atMs, staffUserId, action, detail }: AuditEntry): ReactNode => (
    <li key={`${atMs} ${action} ${detail}`}>
      <div className="row spread">
        <strong>{text.actions[action.replace("tournament_", "")] ?? action}</strong>
        <small className="muted" title={staffUserId}>
          {known[staffUserId] ?? text.someoneElse} · {format.dateTime(atMs)}
        </small>
      </div>
      {detail}
    </li>
  );
  return (
    <Paged pages={pages} empty={<Empty title={text.emptyLog} />}>
      {(entries) => (
        <ol className="plain-list stack" aria-label={text.log}>
          {entries.map(line)}
        </ol>
      )}
    </Paged>
  );
}
