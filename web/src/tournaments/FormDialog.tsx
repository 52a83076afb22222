import type { ReactNode } from "react";
import { useAction } from "@/kit";
import { Button, Dialog, ErrorNotice, Form, useCommonText } from "@/ui";

interface FormDialogProps {
  title: string;
  /** The words on the button that sends it. */
  submit: string;
  danger?: boolean;
  /** The dialog closes if this succeeds, and shows the failure if not. */
  onSubmit(): Promise<unknown>;
  onClose(): void;
  children: ReactNode;
}

export function FormDialog({
  title,
  submit,
  danger,
  onSubmit,
  onClose,
  children,
}: FormDialogProps): ReactNode {
  const common = useCommonText();
  const send = useAction(() => onSubmit().then(onClose), { quiet: true });
  return (
    <Dialog {...{ title, onClose }}>
      <Form onSubmit={send.run}>
        {children}
        <ErrorNotice error={send.error} />
        <div className="row end">
          <Button onClick={onClose}>{common.cancel}</Button>
          <Button type="submit" variant={danger ? "danger" : "primary"} busy={send.pending}>
            {submit}
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}
