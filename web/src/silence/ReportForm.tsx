import { type ReactNode, useState } from "react";
import { Checkbox, Form, SelectField, TextField } from "@/ui";
import { useText } from "./messages";
import {
  CONFIDENCES,
  type Names,
  RECOMMENDATIONS,
  TOOLS,
  TYPES,
  useWords,
  valuesOf,
} from "./names";
import { Confidence, Recommendation, type Signal, SignalType, type Tool } from "./schema";
import { COLUMNS, sectorName, timeOfDay, useShift } from "./shift";

const FACTS_MAX = 3;

export function ReportForm({ signal }: { signal: Signal }): ReactNode {
  const [text, { name }, { prompt, act }] = [useText(), useWords(), useShift()];
  const [type, setType] = useState(SignalType.UNSPECIFIED);
  const [confidence, setConfidence] = useState(Confidence.LOW);
  const [recommendation, setRecommendation] = useState(Recommendation.OBSERVE);
  const [facts, setFacts] = useState<Tool[]>([]);
  const [written, setWritten] = useState<{ sector?: string; onset?: string }>({});
  // The notebook's figures are copied in, until the officer writes over them.
  const located = signal.facts.find((fact) => fact.sector);
  const sector = written.sector ?? (located?.sector ? sectorName(located.sector) : "");
  const onset = written.onset ?? (located ? timeOfDay(located.onsetSecond * 1000) : "");
  const canFile = prompt.reportable.includes(signal.number);

  function file(): void {
    const place = { column: COLUMNS.indexOf(sector.charAt(0)), row: Number(sector.charAt(1)) - 1 };
    const onsetSecond = onset.split(":").reduce((sum, part) => sum * 60 + Number(part), 0);
    const verdict = { type, confidence, recommendation, facts };
    void act({
      case: "fileReport",
      value: { signal: signal.number, onsetSecond, ...place, ...verdict },
    });
  }

  return (
    <Form className="silence-form" onSubmit={file}>
      <Box label={text.type} names={TYPES} value={type} onChange={setType} />
      <TextField
        label={text.sector}
        placeholder="A1"
        pattern="[A-H][1-8]"
        required
        value={sector}
        onChange={(value) => setWritten({ ...written, sector: value.toUpperCase() })}
      />
      <TextField
        label={text.onset}
        placeholder="00:00:00"
        pattern="([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9]"
        required
        value={onset}
        onChange={(value) => setWritten({ ...written, onset: value })}
      />
      <Box
        label={text.confidence}
        names={CONFIDENCES}
        value={confidence}
        onChange={setConfidence}
      />
      <Box
        label={text.recommendation}
        names={RECOMMENDATIONS}
        value={recommendation}
        onChange={setRecommendation}
      />
      <fieldset>
        <legend>{text.attach}</legend>
        {signal.facts.map(({ tool }) => (
          <Checkbox
            key={tool}
            label={name(TOOLS, tool)}
            checked={facts.includes(tool)}
            disabled={facts.length === FACTS_MAX && !facts.includes(tool)}
            onChange={(isOn) =>
              setFacts(isOn ? [...facts, tool] : facts.filter((it) => it !== tool))
            }
          />
        ))}
      </fieldset>
      <button type="submit" className="silence-key" disabled={!canFile}>
        {text.file}
      </button>
      {!canFile && <small>{text.needsTwo}</small>}
    </Form>
  );
}

interface BoxProps<Value extends number> {
  label: string;
  names: Names<Value>;
  value: Value;
  onChange(value: Value): void;
}

function Box<Value extends number>(props: BoxProps<Value>): ReactNode {
  const [{ label, names, value, onChange }, { name }] = [props, useWords()];
  return (
    <SelectField
      label={label}
      required
      value={value || ""}
      onChange={(picked) => onChange(Number(picked) as Value)}
    >
      {!value && <option value="" />}
      {valuesOf(names).map((option) => (
        <option key={option} value={option}>
          {name(names, option)}
        </option>
      ))}
    </SelectField>
  );
}
