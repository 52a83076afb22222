import type { ReactNode } from "react";
import { usePanelKeys } from "../keyboard";
import { type Move, usePlay } from "../play";

interface QuestionProps {
  title: string;
  hint?: string;
  children: ReactNode;
}

/** The one thing that is being decided now. */
export function Question({ title, hint, children }: QuestionProps): ReactNode {
  return (
    <section className="imba-panel imba-question" aria-label={title} {...usePanelKeys()}>
      <header>
        <h2>{title}</h2>
        {hint && <p className="muted">{hint}</p>}
      </header>
      {children}
    </section>
  );
}

export function Choices({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="imba-choices" data-row>
      {children}
    </div>
  );
}

interface ChoiceProps {
  title: string;
  move: Move;
  isPressed?: boolean;
  /** There is nothing else to do, so it may take the focus. */
  isOnly?: boolean;
  children?: ReactNode;
}

export function Choice({ title, move, isPressed, isOnly, children }: ChoiceProps): ReactNode {
  const { prompt, send } = usePlay();
  return (
    <button
      type="button"
      className="imba-card"
      disabled={!prompt}
      aria-pressed={isPressed}
      data-only={isOnly}
      onClick={() => send(move)}
    >
      <strong>{title}</strong>
      {children && <span>{children}</span>}
    </button>
  );
}
