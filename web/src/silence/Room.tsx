import type { ReactNode } from "react";
import { CommandKey, HoldKey, Key } from "./Keys";
import { useText } from "./messages";
import { ITEMS, PEOPLE, PLACES, useWords, valuesOf } from "./names";
import { Command } from "./schema";
import { useShift } from "./shift";

/** Who is here, what the officer has, and what steadies him. */
export function Room(): ReactNode {
  const [text, { name }] = [useText(), useWords()];
  const { visitors, items, hidden, symptoms } = useShift().view;
  return (
    <section className="silence-panel fills" aria-label={text.room}>
      <h2>{text.room}</h2>
      {visitors.length > 0 && (
        <p>
          {text.present}: {visitors.map((person) => name(PEOPLE, person)).join(", ")}
        </p>
      )}
      {symptoms?.panic && <strong role="alert">{text.panic}</strong>}
      <div className="silence-keys">
        <HoldKey
          down={Command.BREATHE_IN}
          up={Command.BREATHE_OUT}
          className={symptoms?.panic ? "lit" : "breath"}
        />
        <CommandKey of={Command.DRINK_WATER} fixed />
        <CommandKey of={Command.LOOK_AT_DRAWING} fixed />
        <CommandKey of={Command.TALK_TO_LANSKOY} fixed />
        {valuesOf(PLACES).map((place) => (
          <Key key={place} action={{ case: "search", value: place }} className="hinted">
            {name(PLACES, place)}
          </Key>
        ))}
      </div>
      {items.map((item) => (
        <div key={item} className="silence-keys silence-item">
          <span>
            {name(ITEMS, item)} {hidden.includes(item) && <i className="faint">{text.hidden}</i>}
          </span>
          <Key action={{ case: "hide", value: item }}>{text.hide}</Key>
          {visitors.map((person) => (
            <Key key={person} action={{ case: "show", value: { item, person } }}>
              {text.showTo}: {name(PEOPLE, person)}
            </Key>
          ))}
        </div>
      ))}
    </section>
  );
}
