import type { ReactNode } from "react";
import { Link } from "react-router";
import { toast } from "@/kit";
import { Checkbox, LanguageSwitch, SelectField } from "@/ui";
import { CommandKey } from "./Keys";
import { useText } from "./messages";
import { ACTS, MODES, useWords } from "./names";
import { Command } from "./schema";
import { holdStyle, textSize, useShift } from "./shift";

const SLOTS = [1, 2, 3];

/** All that a suspended shift shows. */
export function Menu(): ReactNode {
  const [text, { name }, { view, can, act }] = [useText(), useWords(), useShift()];
  const { speedPercent = 0, finaleSpeedPercent = 0, pauseOnReading = false } = view.settings ?? {};
  const settings = { speedPercent, finaleSpeedPercent, pauseOnReading };
  const change = (fields: Partial<typeof settings>): Promise<boolean> =>
    act({ case: "setOptions", value: { ...settings, ...fields } });

  async function save(slot: number): Promise<void> {
    if (await act({ case: "save", value: slot }))
      toast(`${text.saved}: ${text.slot(slot)}`, "good");
  }

  return (
    <main className="silence-page">
      <p className="faint">
        {name(ACTS, view.act)} · {name(MODES, view.mode)}
      </p>
      <h1>{text.suspended}</h1>
      <div className="silence-keys">
        <CommandKey of={Command.RESUME} className="lit large" />
        <CommandKey of={Command.END_PRACTICE} className="large" />
      </div>
      <section className="silence-panel">
        <h2>{text.saves}</h2>
        <div className="silence-keys">
          {SLOTS.map((slot) => (
            <button
              key={slot}
              type="button"
              className="silence-key"
              disabled={!can({ case: "save", value: slot })}
              onClick={() => save(slot)}
            >
              {text.slot(slot)}
            </button>
          ))}
        </div>
      </section>
      <section className="silence-panel">
        <div className="row fields">
          <Percent
            label={text.speed}
            choices={["75", "100", "125"]}
            value={`${speedPercent || 100}`}
            onChange={(percent) => change({ speedPercent: Number(percent) })}
          />
          <Percent
            label={text.finaleSpeed}
            choices={["75", "100", "125"]}
            value={`${finaleSpeedPercent || 100}`}
            onChange={(percent) => change({ finaleSpeedPercent: Number(percent) })}
          />
          <Percent
            label={text.textSize}
            choices={["100", "125", "150"] as const}
            value={textSize.use()}
            onChange={textSize.set}
          />
        </div>
        <Checkbox
          label={text.pauseOnReading}
          checked={pauseOnReading}
          onChange={(isOn) => change({ pauseOnReading: isOn })}
        />
        <Checkbox
          label={text.toggleHolds}
          checked={holdStyle.use() === "toggle"}
          onChange={(isOn) => holdStyle.set(isOn ? "toggle" : "hold")}
        />
      </section>
      <div className="row spread">
        <Link to="/silence">{text.gate}</Link>
        <LanguageSwitch />
      </div>
    </main>
  );
}

interface PercentProps<Choice extends string> {
  label: string;
  choices: readonly Choice[];
  value: Choice;
  onChange(percent: Choice): void;
}

function Percent<Choice extends string>(props: PercentProps<Choice>): ReactNode {
  const { label, choices, value, onChange } = props;
  return (
    <SelectField label={label} value={value} onChange={(picked) => onChange(picked as Choice)}>
      {choices.map((choice) => (
        <option key={choice} value={choice}>
          {choice}%
        </option>
      ))}
    </SelectField>
  );
}
