import { type Duration, durationFromMs, durationMs } from "@bufbuild/protobuf/wkt";
import type { ComponentProps, ReactNode } from "react";
import type { TournamentSettings } from "@/gen/croupier/v1/tournament_state_pb";
import { TextField } from "@/ui";
import { useText } from "./messages";

const REASON_CHARS_MAX = 200;

/** What each part of the settings form gets. */
export interface SettingsPart {
  settings: TournamentSettings;
  change(part: Partial<TournamentSettings>): void;
}

type FieldProps<Value> = Omit<ComponentProps<typeof TextField>, "value" | "onChange"> & {
  /** Undefined while the field is empty. */
  value: Value | undefined;
  onChange(value: Value | undefined): void;
};

export function NumberField({ value, onChange, ...rest }: FieldProps<number>): ReactNode {
  return (
    <TextField
      type="number"
      min={0}
      {...rest}
      value={value ?? ""}
      onChange={(typed) => onChange(typed === "" ? undefined : Number(typed))}
    />
  );
}

export function SpanField({
  value,
  onChange,
  unitMs,
  ...rest
}: FieldProps<Duration> & { unitMs: number }): ReactNode {
  return (
    <NumberField
      step="any"
      {...rest}
      value={value && durationMs(value) / unitMs}
      onChange={(units) =>
        onChange(units === undefined ? undefined : durationFromMs(Math.round(units * unitMs)))
      }
    />
  );
}

export function ReasonField(props: { value: string; onChange(reason: string): void }): ReactNode {
  return <TextField label={useText().reason} maxLength={REASON_CHARS_MAX} {...props} />;
}
