import { type ReactNode, useState } from "react";
import { Form } from "@/ui";
import { CommandKey, HoldKey, Key, SecondsLeft } from "./Keys";
import { useText } from "./messages";
import { NEUTRALISATIONS, useWords, valuesOf } from "./names";
import { Command, ConsoleStage, type Finale } from "./schema";
import { useShift } from "./shift";

const OTHER_WAYS = [
  Command.BORROW_KEY,
  Command.DESTROY_KEY,
  Command.REFUSE,
  Command.LOCK_OUT,
  Command.BREAK_GLASS,
];

/** The three ways through the finale: to obey, to resist, and to keep silent. */
export function Console({ finale }: { finale: Finale }): ReactNode {
  const [text, { name }] = [useText(), useWords()];
  return (
    <>
      <section className="silence-panel silence-console" aria-label={text.console}>
        <h2>
          {text.console} · {text.code}: {finale.code || text.noCode}{" "}
          {finale.consoleUntil && <SecondsLeft until={finale.consoleUntil} />}
        </h2>
        {finale.console === ConsoleStage.DEAD ? <p>{text.dead}</p> : <Steps />}
        <div className="silence-keys">
          {OTHER_WAYS.map((way) => (
            <CommandKey key={way} of={way} />
          ))}
          {valuesOf(NEUTRALISATIONS).map((way) => (
            <Key key={way} action={{ case: "neutralise", value: way }}>
              {name(NEUTRALISATIONS, way)}
            </Key>
          ))}
          <CommandKey of={Command.SEND_CODE} className="lit" />
        </div>
      </section>
      {finale.codeSent && (
        <HoldKey down={Command.SILENCE_PRESS} up={Command.SILENCE_RELEASE} className="silence-hush">
          {finale.silenceUntil ? (
            <SecondsLeft until={finale.silenceUntil} />
          ) : (
            <small>{text.holdHint}</small>
          )}
        </HoldKey>
      )}
    </>
  );
}

function Steps(): ReactNode {
  const [text, { can, act }] = [useText(), useShift()];
  const [code, setCode] = useState("");
  const takesCode = can({ case: "enterCode", value: "" });
  return (
    <Form className="silence-keys" onSubmit={() => act({ case: "enterCode", value: code })}>
      <CommandKey of={Command.OPEN_COVER} fixed />
      <CommandKey of={Command.INSERT_KEYS} fixed />
      <input
        aria-label={text.code}
        inputMode="numeric"
        autoComplete="off"
        placeholder="······"
        pattern="[0-9]{6}"
        maxLength={6}
        required
        disabled={!takesCode}
        value={code}
        onChange={(event) => setCode(event.target.value)}
      />
      <button type="submit" className="silence-key" disabled={!takesCode}>
        {text.enter}
      </button>
      <CommandKey of={Command.TURN_KEY} fixed />
      <CommandKey of={Command.CONFIRM_TARGET} fixed />
      <HoldKey down={Command.BUTTON_DOWN} up={Command.BUTTON_UP} className="fire" />
      <CommandKey of={Command.CANCEL} className="lit" />
    </Form>
  );
}
