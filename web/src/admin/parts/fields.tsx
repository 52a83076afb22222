import type { ReactNode } from "react";
import { SelectField, TextArea, TextField } from "@/ui";
import { useText } from "../messages";

interface ChoiceProps<Value> {
  label: string;
  value: Value;
  options: readonly Value[];
  nameOf(option: Value): string;
  onChange(value: NoInfer<Value>): void;
}

export function Choice<Value extends string | number>(props: ChoiceProps<Value>): ReactNode {
  const { label, value, options, onChange } = props;
  const choose = (chosen: string): void =>
    onChange(options.find((option) => String(option) === chosen) ?? value);
  return (
    <SelectField label={label} value={value} onChange={choose}>
      {options.map((option) => (
        <option key={option} value={option}>
          {props.nameOf(option)}
        </option>
      ))}
    </SelectField>
  );
}

export type Words = Record<"en" | "ru", string>;
export const NO_WORDS: Words = { en: "", ru: "" };

interface TranslatedFieldsProps {
  label: string;
  value: Words;
  onChange(value: Words): void;
  /** For more than one line. */
  rows?: number;
  hint?: string;
  optional?: boolean;
}

/** The English, and the Russian, which may be left out. */
export function TranslatedFields(props: TranslatedFieldsProps): ReactNode {
  const { label, value, onChange, rows, hint, optional } = props;
  const text = useText();
  const labels = { en: text.inEnglish(label), ru: text.inRussian(label) };
  const fields = (["en", "ru"] as const).map((lang) => {
    const field = {
      label: labels[lang],
      hint,
      required: lang === "en" && !optional,
      value: value[lang],
      onChange: (words: string) => onChange({ en: value.en, ru: value.ru, [lang]: words }),
    };
    return rows ? (
      <TextArea key={lang} rows={rows} maxLength={8000} {...field} />
    ) : (
      <TextField key={lang} maxLength={200} {...field} />
    );
  });
  return <div className="admin-pair">{fields}</div>;
}
