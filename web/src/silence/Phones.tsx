import type { ReactNode } from "react";
import { CommandKey, Key, SecondsLeft } from "./Keys";
import { useText } from "./messages";
import { PEOPLE, useWords } from "./names";
import { Command, Person } from "./schema";
import { useShift } from "./shift";

export function Phones(): ReactNode {
  const [text, { name }, { phone, visitors }] = [useText(), useWords(), useShift().view];
  if (!phone) return null;
  const ringing = phone.ringsUntil && phone.queue[0];
  const waiting = phone.queue.slice(ringing ? 1 : 0);
  const isQuiet = !phone.caller && !phone.blackRingsUntil && phone.queue.length === 0;
  return (
    <section className="silence-panel" aria-label={text.phones}>
      <h2>{text.phones}</h2>
      {phone.blackRingsUntil && (
        <div className="silence-call black ringing">
          <strong role="alert">{text.blackRings}</strong>
          <SecondsLeft until={phone.blackRingsUntil} />
          <div className="silence-keys">
            <CommandKey of={Command.ANSWER_BLACK} fixed className="lit" />
            <CommandKey of={Command.IGNORE_BLACK} />
          </div>
        </div>
      )}
      {phone.caller !== Person.UNSPECIFIED && (
        <div className="silence-call">
          <strong>{name(PEOPLE, phone.caller)}</strong>
          <span>{(phone.onHold && text.onHold) || (phone.recording && text.recording)}</span>
          <div className="silence-keys">
            <CommandKey of={Command.HOLD_ON} />
            <CommandKey of={Command.HOLD_OFF} className="lit" />
            <CommandKey of={Command.RECORD} />
            {visitors.map((person) => (
              <Key key={person} action={{ case: "handOver", value: person }}>
                {text.handTo}: {name(PEOPLE, person)}
              </Key>
            ))}
            <CommandKey of={Command.HANG_UP} />
          </div>
        </div>
      )}
      {ringing && phone.ringsUntil && (
        <div className="silence-call ringing">
          <strong role="alert">☎ {name(PEOPLE, ringing)}</strong>
          <SecondsLeft until={phone.ringsUntil} />
          <div className="silence-keys">
            <CommandKey of={Command.ANSWER} fixed className="lit" />
            <CommandKey of={Command.IGNORE} />
          </div>
        </div>
      )}
      {waiting.length > 0 && (
        <p>
          {text.waiting}: {waiting.map((person) => name(PEOPLE, person)).join(", ")}
        </p>
      )}
      {isQuiet && <p className="faint">{text.quiet}</p>}
      <div className="silence-keys">
        <Key action={{ case: "dial", value: Person.SEDYKH }}>{text.ringCentre}</Key>
        <Key action={{ case: "dial", value: Person.ELENA }}>{text.ringHome}</Key>
      </div>
    </section>
  );
}
