/** Changes to the numbers: a sign, a direction, a figure and a name, so that colour is never alone. */

import type { ReactNode } from "react";
import { Badge, classes } from "@/ui";
import { useName } from "./glossary";
import { useText } from "./messages";
import { usePlay } from "./play";
import type { Event, Vitals } from "./schema";

export type Vital = Exclude<keyof Vitals, `$${string}`>;

const SIGNS: Partial<Record<Vital, string>> = { shield: "⬡", guard: "⬡", load: "⌁", reserve: "⇌" };
const LIVES: Vital[] = ["ravenLife", "worldLife", "worldLifeMax"];
const BURDENS: Vital[] = ["load", "tension", "holds"];
/** In the order of their weight. */
const REPORTED: Vital[] = [...LIVES, "shield", "guard", "reserve", ...BURDENS, "rank"];
const REMEMBERED: Vital[] = ["memoryX", "memoryY", "memoryZ", "memoryW"];

export function Delta({ vital, by }: { vital: Vital; by: number }): ReactNode {
  if (by === 0) return null;
  const lifeSign = by > 0 ? "✚" : "▼";
  const isGain = by > 0 !== BURDENS.includes(vital);
  const amount = by > 0 ? `+${by}` : `−${-by}`;
  return (
    <span className={classes("imba-delta", isGain ? "gain" : "loss")}>
      {LIVES.includes(vital) ? `${lifeSign} ${Math.abs(by)}` : `${SIGNS[vital] ?? ""} ${amount}`}
    </span>
  );
}

interface ChangesProps {
  change: Partial<Vitals> | undefined;
  /** With it, each change also shows where it began and ended. */
  before?: Vitals;
}

export function Changes({ change, before }: ChangesProps): ReactNode {
  const text = useText();
  const changed = [...REPORTED, ...REMEMBERED].filter((vital) => change?.[vital]);
  return (
    <span className="imba-changes">
      {changed.map((vital) => {
        const by = change?.[vital] ?? 0;
        return (
          <span key={vital}>
            {text.vitals[vital]} {before && `${before[vital]}→${before[vital] + by} `}
            <Delta vital={vital} by={by} />
          </span>
        );
      })}
    </span>
  );
}

function Transition({ event }: { event: Event }): ReactNode {
  const [text, name] = [useText(), useName()];
  const { kind, formula } = event;
  const titles: Partial<Record<string, string>> = text.happenings;
  const title =
    kind.case === "worldCompensated" ? name("answer", kind.value.form) : titles[kind.case ?? ""];
  if (!title) return null;
  return (
    <li>
      <p>
        <strong>{title}</strong> <span className="muted">· {name("cause", event.cause)}</span>
      </p>
      <Changes change={event.change} before={event.before} />
      {formula && (
        <code>
          {formula.expression}
          <br />
          {formula.operands.map((operand) => `${operand.name} ${operand.value}`).join(" · ")}
        </code>
      )}
    </li>
  );
}

function Milestone({ event: { kind } }: { event: Event }): ReactNode {
  const [text, name] = [useText(), useName()];
  if (kind.case === "discovered") {
    const discovery = name("discovery", kind.value.discovery);
    return <Badge tone="gold">{`${text.discovered}: ${discovery}`}</Badge>;
  }
  if (kind.case !== "maskBroken") return null;
  const { mask, layersLeft } = kind.value;
  return <Badge tone="good">{text.layersLeft(name("stat", mask), layersLeft)}</Badge>;
}

export function LastChange(): ReactNode {
  const [{ view }, text] = [usePlay(), useText()];
  const events = [...view.lastChange.entries()];
  return (
    <section className="imba-panel imba-last" aria-label={text.lastChange} aria-live="polite">
      <header className="row">
        <h2 className="imba-label">{text.lastChange}</h2>
        {events.map(([place, event]) => (
          <Milestone key={place} event={event} />
        ))}
      </header>
      {events.length === 0 && <p className="muted">{text.nothingYet}</p>}
      <ol className="plain-list">
        {events.map(([place, event]) => (
          <Transition key={place} event={event} />
        ))}
      </ol>
    </section>
  );
}
