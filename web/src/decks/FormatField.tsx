import type { ReactNode } from "react";
import { SelectField } from "@/ui";
import { useText } from "./messages";
import { DRAFT_FORMAT, useFormats } from "./service";

interface FormatFieldProps {
  value: string;
  onChange(format: string): void;
  withDraft?: boolean;
}

export function FormatField({ value, onChange, withDraft }: FormatFieldProps): ReactNode {
  const text = useText();
  const formats = useFormats().filter(({ id }) => withDraft || id !== DRAFT_FORMAT);
  return (
    <SelectField label={text.format} value={value} onChange={onChange}>
      {formats.map(({ id, name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </SelectField>
  );
}
