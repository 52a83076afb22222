import { type ReactNode, useEffect } from "react";
import { classes } from "./Button";

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · Croupier`;
  }, [title]);
}

interface PageProps {
  title: string;
  /** A sentence under the title. */
  lead?: ReactNode;
  actions?: ReactNode;
  children?: ReactNode;
}

export function Page({ title, lead, actions, children }: PageProps): ReactNode {
  useTitle(title);
  return (
    <div className="page">
      <header className="row spread">
        <div>
          <h1>{title}</h1>
          {lead && <p className="muted">{lead}</p>}
        </div>
        {actions && <div className="row">{actions}</div>}
      </header>
      {children}
    </div>
  );
}

interface PanelProps {
  title?: string;
  actions?: ReactNode;
  className?: string;
  children?: ReactNode;
}

export function Panel({ title, actions, className, children }: PanelProps): ReactNode {
  return (
    <section className={classes("panel", className)} aria-label={title}>
      {(title || actions) && (
        <header className="row spread">
          <h2>{title}</h2>
          {actions && <div className="row">{actions}</div>}
        </header>
      )}
      {children}
    </section>
  );
}

export type Tone = "info" | "good" | "bad" | "gold";

export function Badge({ tone, children }: { tone?: Tone; children: ReactNode }): ReactNode {
  return <span className={classes("badge", tone)}>{children}</span>;
}
