import type { ReactNode } from "react";
import { classes } from "@/ui";
import { Key, SecondsLeft } from "./Keys";
import { useText } from "./messages";
import { PEOPLE, useWords } from "./names";
import { type Line, Person, type Talk } from "./schema";
import { useShift } from "./shift";

export function Subtitle({ line }: { line: Line }): ReactNode {
  const { name, told } = useWords();
  const isNarrated = line.speaker === Person.NARRATOR;
  return (
    <p className={classes("silence-line", isNarrated && "narrated")}>
      {!isNarrated && <b>{name(PEOPLE, line.speaker)}. </b>}
      {told(line.text)}
    </p>
  );
}

/** What has just been said, and the lines that wait for an answer. */
export function Voices(): ReactNode {
  const [text, { transcript, phone, talk }] = [useText(), useShift().view];
  const waiting = [phone?.talk?.line?.id, talk?.line?.id];
  // A line may be said twice, so its key counts its earlier sayings.
  const earlier = transcript
    .map((line, place) => {
      const sayings = transcript.slice(0, place).filter(({ id }) => id === line.id).length;
      return { line, key: `${line.id}.${sayings}` };
    })
    .filter(({ line }) => !waiting.includes(line.id));
  return (
    <section className="silence-voices" aria-label={text.voices}>
      <div className="silence-transcript">
        <div role="log">
          {earlier.map(({ line, key }) => (
            <Subtitle key={key} line={line} />
          ))}
        </div>
      </div>
      {phone?.talk && <Conversation talk={phone.talk} onPhone />}
      {talk && <Conversation talk={talk} onPhone={false} />}
    </section>
  );
}

function Conversation({ talk, onPhone }: { talk: Talk; onPhone: boolean }): ReactNode {
  const [text, { told }, { finale }] = [useText(), useWords(), useShift().view];
  const say = (choice: string) => ({ case: "say", value: { onPhone, choice } }) as const;
  return (
    <fieldset className={classes("silence-talk", onPhone && "phone")}>
      <legend>
        {onPhone ? text.byPhone : text.inRoom}{" "}
        {talk.answerBy && <SecondsLeft until={talk.answerBy} />}
      </legend>
      <div aria-live="polite">{talk.line && <Subtitle line={talk.line} />}</div>
      <div className="silence-keys">
        {talk.choices.map((choice) => (
          <Key key={choice.id} action={say(choice.id)} fixed className="reply">
            {told(choice.text)}
          </Key>
        ))}
        {/* During the silence, even this would break it. */}
        {!finale?.silenceUntil && (
          <Key action={say("")} fixed>
            {talk.choices.length > 0 ? text.sayNothing : text.goOn}
          </Key>
        )}
      </div>
    </fieldset>
  );
}
