import "./desk.css";
import { create } from "@bufbuild/protobuf";
import { durationFromMs } from "@bufbuild/protobuf/wkt";
import { type ReactNode, useState } from "react";
import { FormatField } from "@/decks/FormatField";
import { RecurrenceSchema, type TournamentSettings } from "@/gen/croupier/v1/tournament_state_pb";
import { OptionsSchema } from "@/gen/croupier/vanguard/v1/setup_pb";
import { pack, unpack, useAction } from "@/kit";
import { MINUTE_MS } from "@/tournaments/event";
import { Button, Checkbox, ErrorNotice, Form, Panel, SelectField, TextField } from "@/ui";
import { NumberField, type SettingsPart, SpanField } from "./fields";
import { PoolFields } from "./PoolFields";
import { PrizeFields } from "./PrizeFields";
import { useSettingsText } from "./settingsMessages";

const DAY_MS = 24 * 60 * MINUTE_MS;
const MATCH_LENGTHS = [1, 3, 5];
const CUTS = [2, 4, 8, 16, 32, 64];

/** As a `datetime-local` field has it. */
function localTime(unixMs: bigint): string {
  const shift = new Date(Number(unixMs)).getTimezoneOffset() * MINUTE_MS;
  return unixMs
    ? new Date(Number(unixMs) - shift).toISOString().slice(0, "YYYY-MM-DDThh:mm".length)
    : "";
}

function Basics({ settings, change }: SettingsPart): ReactNode {
  const text = useSettingsText();
  const setVenue = (venue: string): void =>
    change({ paper: venue === "paper", manual: venue === "paper", bestOf: 1 });
  return (
    <Panel title={text.basics}>
      <TextField
        required
        label={text.name}
        value={settings.name}
        onChange={(name) => change({ name })}
      />
      <div className="grid desk-fields">
        <SelectField
          label={text.venue}
          value={settings.paper ? "paper" : "online"}
          onChange={setVenue}
        >
          <option value="online">{text.online}</option>
          <option value="paper">{text.paper}</option>
        </SelectField>
        <FormatField withDraft value={settings.format} onChange={(format) => change({ format })} />
        <SelectField
          label={text.bestOf}
          disabled={!settings.paper}
          value={settings.bestOf}
          onChange={(games) => change({ bestOf: Number(games) })}
        >
          {MATCH_LENGTHS.map((games) => (
            <option key={games} value={games}>
              {text.games(games)}
            </option>
          ))}
        </SelectField>
      </div>
      <div className="row desk-options">
        <Checkbox
          label={text.manual}
          checked={settings.manual}
          onChange={(manual) => change({ manual })}
        />
        <Checkbox
          label={text.squads}
          checked={settings.squads}
          onChange={(squads) => change({ squads })}
        />
      </div>
    </Panel>
  );
}

function Schedule({ settings, change }: SettingsPart): ReactNode {
  const text = useSettingsText();
  // The field keeps its own text: a year that is half typed is no time yet.
  const [start, setStart] = useState(localTime(settings.startsAtMs));
  function onStart(typed: string): void {
    setStart(typed);
    change({ startsAtMs: typed ? BigInt(Math.max(1, new Date(typed).getTime() || 1)) : 0n });
  }
  return (
    <Panel title={text.schedule}>
      <div className="grid desk-fields">
        <NumberField
          min={1}
          label={text.rounds}
          placeholder={text.byField}
          value={settings.rounds}
          onChange={(rounds) => change({ rounds })}
        />
        <SelectField
          label={text.cut}
          value={settings.cut ?? ""}
          onChange={(cut) => change({ cut: cut ? Number(cut) : undefined })}
        >
          <option value="">{text.byField}</option>
          <option value={0}>{text.noCut}</option>
          {CUTS.map((cut) => (
            <option key={cut}>{cut}</option>
          ))}
        </SelectField>
        <SpanField
          required
          unitMs={MINUTE_MS}
          label={text.roundTime}
          value={settings.roundTime}
          onChange={(roundTime) => change({ roundTime })}
        />
        <SpanField
          required
          unitMs={MINUTE_MS}
          label={text.breakTime}
          value={settings.breakTime}
          onChange={(breakTime) => change({ breakTime })}
        />
        <TextField
          type="datetime-local"
          label={text.startsAt}
          hint={text.startsAtHint}
          value={start}
          onChange={onStart}
        />
        <SpanField
          required
          disabled={!start}
          unitMs={MINUTE_MS}
          label={text.checkIn}
          value={settings.checkIn}
          onChange={(checkIn) => change({ checkIn })}
        />
      </div>
    </Panel>
  );
}

function Places({ settings, change }: SettingsPart): ReactNode {
  const text = useSettingsText();
  return (
    <Panel title={text.places}>
      <div className="grid desk-fields">
        <NumberField
          min={2}
          label={text.capacity}
          value={settings.capacity || undefined}
          onChange={(capacity = 0) => change({ capacity })}
        />
        <NumberField
          label={text.waitingList}
          value={settings.waitingList}
          onChange={(waitingList) => change({ waitingList })}
        />
        <NumberField
          placeholder="0"
          label={text.lateEntry}
          value={settings.lateEntryRounds || undefined}
          onChange={(lateEntryRounds = 0) => change({ lateEntryRounds })}
        />
      </div>
    </Panel>
  );
}

function MatchClocks({ settings: { matchOptions }, change }: SettingsPart): ReactNode {
  const text = useSettingsText();
  const options = matchOptions ? unpack(OptionsSchema, matchOptions) : create(OptionsSchema);
  return (
    <Panel title={text.clocks}>
      <div className="grid desk-fields">
        {(["turnTime", "bank"] as const).map((clock) => (
          <SpanField
            key={clock}
            unitMs={1000}
            placeholder={text.usual}
            label={text[clock]}
            value={options[clock]}
            onChange={(span) =>
              change({ matchOptions: pack(OptionsSchema, { ...options, [clock]: span }) })
            }
          />
        ))}
      </div>
    </Panel>
  );
}

function Series({ settings: { repeat }, change }: SettingsPart): ReactNode {
  const text = useSettingsText();
  const weekly = create(RecurrenceSchema, { every: durationFromMs(7 * DAY_MS) });
  const recurrence = repeat ?? weekly;
  return (
    <Panel title={text.series}>
      <div className="grid desk-fields">
        <NumberField
          placeholder="0"
          label={text.times}
          hint={text.timesHint}
          value={repeat?.times}
          onChange={(times) => change({ repeat: times ? { ...recurrence, times } : undefined })}
        />
        <SpanField
          required
          disabled={!repeat}
          unitMs={DAY_MS}
          label={text.every}
          value={recurrence.every}
          onChange={(every) => change({ repeat: { ...recurrence, every } })}
        />
      </div>
    </Panel>
  );
}

interface SettingsFormProps {
  initial: TournamentSettings;
  submit: string;
  onSubmit(settings: TournamentSettings): Promise<unknown>;
}

export function SettingsForm({ initial, submit, onSubmit }: SettingsFormProps): ReactNode {
  const text = useSettingsText();
  const [settings, setSettings] = useState(initial);
  const part: SettingsPart = {
    settings,
    change: (changed) => setSettings({ ...settings, ...changed }),
  };
  const send = useAction(() => onSubmit(settings), { quiet: true });
  return (
    // The browser cannot point at a faulty field that is folded away.
    <Form
      onSubmit={send.run}
      onInvalid={({ target }) => (target as Element).closest("details")?.setAttribute("open", "")}
    >
      <Basics {...part} />
      <Schedule {...part} />
      <details className="desk-more">
        <summary>{text.more}</summary>
        <div className="stack">
          <Places {...part} />
          <PoolFields {...part} />
          {!settings.paper && <MatchClocks {...part} />}
          <PrizeFields {...part} />
          <Series {...part} />
        </div>
      </details>
      <ErrorNotice error={send.error} />
      <div className="row">
        <Button type="submit" variant="primary" busy={send.pending}>
          {submit}
        </Button>
      </div>
    </Form>
  );
}
