import { Inbox, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import type { SeatStatus } from "@/connection";
import { describeFailure, type Load, type Pages, useLang } from "@/kit";
import { Button, classes } from "./Button";
import { useCommonText } from "./messages";
import type { Tone } from "./Page";

export function Loading({ label }: { label?: string }): ReactNode {
  const text = useCommonText();
  return (
    <div className="state loading" role="status">
      <span className="spinner" />
      {label ?? text.loading}
    </div>
  );
}

interface EmptyProps {
  title: string;
  icon?: LucideIcon;
  /** What to do about it. */
  children?: ReactNode;
}

export function Empty({ title, icon: Icon = Inbox, children }: EmptyProps): ReactNode {
  return (
    <div className="state">
      <Icon aria-hidden />
      <strong>{title}</strong>
      {children}
    </div>
  );
}

export function Notice({
  tone = "info",
  children,
}: {
  tone?: Tone;
  children: ReactNode;
}): ReactNode {
  return (
    <div className={classes("notice", tone)} role={tone === "bad" ? "alert" : "status"}>
      {children}
    </div>
  );
}

/** Shows nothing without an error. */
export function ErrorNotice({ error, onRetry }: { error: unknown; onRetry?(): void }): ReactNode {
  const [text, lang] = [useCommonText(), useLang()];
  if (error === undefined) return null;
  return (
    <Notice tone="bad">
      <span>{describeFailure(error, lang)}</span>
      {onRetry && (
        <Button small onClick={() => onRetry()}>
          {text.retry}
        </Button>
      )}
    </Notice>
  );
}

interface LoadedProps<T> {
  load: Load<T>;
  children(data: T): ReactNode;
}

/** The loading state, the error with a way to try again, or the data. */
export function Loaded<T>({ load, children }: LoadedProps<T>): ReactNode {
  if (load.error !== undefined) return <ErrorNotice error={load.error} onRetry={load.reload} />;
  return load.data === undefined ? <Loading /> : children(load.data);
}

interface PagedProps<Item> {
  pages: Pages<Item>;
  empty: ReactNode;
  children(items: Item[]): ReactNode;
}

/** Like `Loaded`, with an empty state and a button for the next page. */
export function Paged<Item>({ pages, empty, children }: PagedProps<Item>): ReactNode {
  const text = useCommonText();
  return (
    <Loaded load={pages}>
      {({ items, nextPageToken }) => (
        <>
          {items.length > 0 ? children(items) : empty}
          {nextPageToken && (
            <Button className="more" busy={pages.more.pending} onClick={() => pages.more.run()}>
              {text.more}
            </Button>
          )}
        </>
      )}
    </Loaded>
  );
}

interface SeatNoticeProps {
  seat: { status: SeatStatus; error?: unknown; reconnect(): void };
}

/** Floats over a match while its connection is in trouble. */
export function SeatNotice({ seat }: SeatNoticeProps): ReactNode {
  const text = useCommonText();
  return (
    <div className="floating-notice">
      {seat.status === "reconnecting" && (
        <Notice tone="gold">
          <span className="spinner" />
          {text.reconnecting}
        </Notice>
      )}
      {seat.status === "taken_over" && (
        <Notice tone="gold">
          {text.takenOver}
          <Button small onClick={seat.reconnect}>
            {text.playHere}
          </Button>
        </Notice>
      )}
      {seat.status === "failed" && <ErrorNotice error={seat.error} onRetry={seat.reconnect} />}
    </div>
  );
}
