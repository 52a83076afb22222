import { type ComponentProps, type ReactNode, useState } from "react";
import { useAction } from "@/kit";
import { Button, Dialog, ErrorNotice, Form, TextField, useCommonText } from "@/ui";
import { useText } from "../messages";

interface TaskProps {
  /** The words on the button that opens the dialog, and on the one that goes ahead. */
  verb: string;
  /** Other words for the one that goes ahead. */
  confirm?: string;
  title: string;
  look?: Pick<ComponentProps<typeof Button>, "variant" | "small" | "icon">;
  wide?: boolean;
  /** The dialog closes if this succeeds, and shows the failure if not. */
  onSubmit(): Promise<unknown>;
  onDone?(): void;
  /** The form's fields. */
  children?: ReactNode;
}

/** A button that opens a form in a dialog. */
export function Task(props: TaskProps): ReactNode {
  const { verb, confirm = verb, title, look, wide, onSubmit, onDone, children } = props;
  const common = useCommonText();
  const [isOpen, setOpen] = useState(false);
  const submit = useAction(
    async () => {
      await onSubmit();
      setOpen(false);
      onDone?.();
    },
    { quiet: true },
  );
  return (
    <>
      <Button {...look} onClick={() => setOpen(true)}>
        {verb}
      </Button>
      {isOpen && (
        <Dialog title={title} wide={wide} onClose={() => setOpen(false)}>
          <Form onSubmit={submit.run}>
            {children}
            <ErrorNotice error={submit.error} />
            <div className="row end">
              <Button onClick={() => setOpen(false)}>{common.cancel}</Button>
              <Button
                type="submit"
                variant={look?.variant === "danger" ? "danger" : "primary"}
                busy={submit.pending}
              >
                {confirm}
              </Button>
            </div>
          </Form>
        </Dialog>
      )}
    </>
  );
}

type ReasonedTaskProps = Omit<TaskProps, "onSubmit"> & {
  hint?: string;
  onSubmit(reason: string): Promise<unknown>;
};

/** A task that needs a reason. */
export function ReasonedTask({ hint, onSubmit, children, ...task }: ReasonedTaskProps): ReactNode {
  const text = useText();
  const [reason, setReason] = useState("");
  async function submit(): Promise<void> {
    await onSubmit(reason);
    setReason("");
  }
  return (
    <Task {...task} onSubmit={submit}>
      {children}
      <TextField
        label={text.reason}
        hint={hint}
        required
        maxLength={200}
        value={reason}
        onChange={setReason}
      />
    </Task>
  );
}
