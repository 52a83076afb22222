import { X } from "lucide-react";
import { type ReactNode, useId, useLayoutEffect, useRef } from "react";
import { useAction } from "@/kit";
import { Button, classes } from "./Button";
import { useCommonText } from "./messages";
import { ErrorNotice } from "./States";
import { Toasts } from "./Toasts";

interface DialogProps {
  title: string;
  onClose(): void;
  wide?: boolean;
  className?: string;
  /** Buttons for its foot. */
  actions?: ReactNode;
  children?: ReactNode;
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog(props: DialogProps): ReactNode {
  const { title, onClose, wide, className, actions, children } = props;
  const text = useCommonText();
  const titleId = useId();
  const dialog = useRef<HTMLDialogElement>(null);

  // Closing it before it leaves the page gives the focus back to whatever opened it.
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    element?.querySelector<HTMLElement>("input, select, textarea")?.focus();
    return () => element?.close();
  }, []);

  return (
    <dialog
      ref={dialog}
      className={classes("dialog", wide && "wide", className)}
      aria-labelledby={titleId}
      onCancel={(event) => {
        // A file input's "cancel" bubbles up to here.
        if (event.target !== dialog.current) return;
        event.preventDefault();
        onClose();
      }}
    >
      <header>
        <h2 id={titleId}>{title}</h2>
        <Button variant="quiet" small icon={X} aria-label={text.close} onClick={onClose} />
      </header>
      {children}
      {actions && <footer className="row end">{actions}</footer>}
      <Toasts />
    </dialog>
  );
}

interface ConfirmProps {
  title: string;
  /** The words on the button that goes ahead. */
  confirm: string;
  danger?: boolean;
  /** The dialog closes if this succeeds, and shows the failure if not. */
  onConfirm(): unknown;
  onClose(): void;
  children?: ReactNode;
}

export function ConfirmDialog(props: ConfirmProps): ReactNode {
  const { title, confirm, danger, onConfirm, onClose, children } = props;
  const text = useCommonText();
  const goAhead = useAction(
    async () => {
      await onConfirm();
      onClose();
    },
    { quiet: true },
  );
  const actions = (
    <>
      <Button onClick={onClose}>{text.cancel}</Button>
      <Button variant={danger ? "danger" : "primary"} busy={goAhead.pending} onClick={goAhead.run}>
        {confirm}
      </Button>
    </>
  );
  return (
    <Dialog {...{ title, onClose, actions }}>
      {children}
      <ErrorNotice error={goAhead.error} />
    </Dialog>
  );
}
