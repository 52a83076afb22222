import type { ReactNode } from "react";
import { TextField } from "@/ui";
import { useText } from "./messages";

interface FieldProps {
  value: string;
  onChange(value: string): void;
}

export function PasswordField(props: FieldProps & { label: string; isNew?: boolean }): ReactNode {
  const { isNew, ...rest } = props;
  const text = useText();
  return (
    <TextField
      type="password"
      required
      autoComplete={isNew ? "new-password" : "current-password"}
      hint={isNew && text.passwordHint}
      {...rest}
    />
  );
}

export function CodeField(props: FieldProps & { autoFocus?: boolean }): ReactNode {
  const text = useText();
  return (
    <TextField
      {...props}
      label={text.code}
      hint={text.codeHint}
      required
      inputMode="numeric"
      autoComplete="one-time-code"
      // Apps show "123 456".
      onChange={(code) => props.onChange(code.replace(/\s/g, ""))}
    />
  );
}
