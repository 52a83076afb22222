import { type ComponentProps, type ReactNode, useId } from "react";
import { classes } from "./Button";

type FormProps = Omit<ComponentProps<"form">, "onSubmit"> & { onSubmit(): unknown };

/** Stacks its fields, and submits without leaving the page. */
export function Form({ onSubmit, className = "stack", ...rest }: FormProps): ReactNode {
  return (
    <form
      className={className}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
      {...rest}
    />
  );
}

type FieldProps<Tag extends "input" | "select" | "textarea"> = Omit<
  ComponentProps<Tag>,
  "onChange"
> & {
  label: string;
  hint?: ReactNode;
  onChange(value: string): void;
};

interface LabelledProps {
  label: string;
  hint?: ReactNode;
  className?: string;
  children(control: { id: string; "aria-describedby"?: string }): ReactNode;
}

function Labelled({ label, hint, className, children }: LabelledProps): ReactNode {
  const id = useId();
  const hintId = hint ? `${id}-hint` : undefined;
  return (
    <div className={classes("field", className)}>
      <label htmlFor={id}>{label}</label>
      {children({ id, "aria-describedby": hintId })}
      {hint && <small id={hintId}>{hint}</small>}
    </div>
  );
}

export function TextField(props: FieldProps<"input">): ReactNode {
  const { label, hint, className, onChange, ...rest } = props;
  return (
    <Labelled {...{ label, hint, className }}>
      {(control) => <input {...control} {...rest} onChange={(e) => onChange(e.target.value)} />}
    </Labelled>
  );
}

export function TextArea(props: FieldProps<"textarea">): ReactNode {
  const { label, hint, className, onChange, ...rest } = props;
  return (
    <Labelled {...{ label, hint, className }}>
      {(control) => <textarea {...control} {...rest} onChange={(e) => onChange(e.target.value)} />}
    </Labelled>
  );
}

/** Its children are `<option>`s. */
export function SelectField(props: FieldProps<"select">): ReactNode {
  const { label, hint, className, onChange, ...rest } = props;
  return (
    <Labelled {...{ label, hint, className }}>
      {(control) => <select {...control} {...rest} onChange={(e) => onChange(e.target.value)} />}
    </Labelled>
  );
}

type CheckboxProps = Omit<ComponentProps<"input">, "onChange"> & {
  label: ReactNode;
  onChange(checked: boolean): void;
};

export function Checkbox({ label, onChange, ...rest }: CheckboxProps): ReactNode {
  return (
    <label className="checkbox">
      <input type="checkbox" {...rest} onChange={(event) => onChange(event.target.checked)} />
      {label}
    </label>
  );
}
