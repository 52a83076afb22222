/** What the server makes of the draft. Nothing here is worked out by the page. */

import type { ReactNode } from "react";
import { classes } from "@/ui";
import { useName } from "../glossary";
import { cardOf, usePlay, useSay } from "../play";
import { Axis, type Draft, type Effect, type Meters, type Term, type Verdict } from "../schema";
import { STATS } from "../stats";
import { FlawText } from "./Law";
import { useConstructorText } from "./messages";

export const CHECKS = ["pre", "interface", "preserves", "goal"] as const;

export function Phrase({ draft }: { draft: Draft }): ReactNode {
  const [{ catalogue }, text, say] = [usePlay(), useConstructorText(), useSay()];
  const speak = (terms: Term[]) => terms.map((it) => say(cardOf(catalogue, it)?.phrase)).join(", ");
  const spoken = [draft.terms, draft.chained].map(speak).filter(Boolean).join(". ");
  const size = draft.terms.length + draft.chained.length;
  return (
    <p
      className={classes(
        "imba-phrase",
        !spoken && "muted",
        size > 4 && "long",
        size > 6 && "chain",
      )}
    >
      {spoken ? `${spoken}.` : text.empty}
    </p>
  );
}

export function Gauges({ meters }: { meters: Meters }): ReactNode {
  const [text, name] = [useConstructorText(), useName()];
  return (
    <div className="imba-meters">
      {STATS.map(({ stat, field }) => {
        const [score, need] = [meters.scores?.[field], meters.needs?.[field]];
        const short = meters.shortfall?.[field];
        return (
          <div key={stat} className={`imba-gauge ${field}`}>
            <p className="imba-figure">
              <span>{name("stat", stat)}</span>
              <b>
                {score}
                <small>{` / ${need} ${short ? `−${short}` : "✓"}`}</small>
              </b>
            </p>
            <progress aria-label={name("stat", stat)} value={score} max={need} />
          </div>
        );
      })}
      <p className="imba-figure">
        <span>† {text.price}</span>
        <b>
          {meters.price}
          <small>{` ${text.atMost} ${meters.maxPrice}`}</small>
        </b>
      </p>
      <p className="imba-figure">
        <span>{text.memory}</span>
        <b>{meters.memory > 0 ? `${Axis[meters.memoryAxis]} +${meters.memory}` : "—"}</b>
      </p>
    </div>
  );
}

function Consequences({ effect }: { effect: Effect }): ReactNode {
  const [text, name] = [useConstructorText(), useName()];
  const parts: [number, string][] = [
    [effect.strain, `▼ ${effect.strain} ${text.strain}`],
    [effect.heal, `✚ ${effect.heal} ${text.heal}`],
    [effect.guard, `⬡ +${effect.guard} ${text.guard}`],
    [effect.price, `⌁ +${effect.price} ${text.load}`],
    [effect.relief, `⌁ −${effect.relief} ${text.load}`],
    [effect.layers, `${text.layers}: ${effect.layers}`],
  ];
  const shown = parts.filter(([amount]) => amount > 0).map(([, words]) => words);
  return <span>{[`${text.family}: ${name("stat", effect.family)}`, ...shown].join(" · ")}</span>;
}

export function Ruling({ verdict }: { verdict: Verdict | undefined }): ReactNode {
  const [text, name] = [useConstructorText(), useName()];
  const tone = verdict?.effect ? "sound" : "held";
  return (
    <div className={classes("imba-ruling", verdict && tone)} role="status">
      {!verdict && <p className="muted">{text.unchecked}</p>}
      {verdict && (
        <>
          <p>
            <strong>{name("ruling", verdict.ruling)}</strong>{" "}
            {verdict.effect && <Consequences effect={verdict.effect} />}
          </p>
          <ul className="plain-list">
            {CHECKS.map((check) => {
              const flaws = [...(verdict[check]?.flaws.entries() ?? [])];
              return (
                <li key={check} className={flaws.length > 0 ? "failed" : "passed"}>
                  <b>{`${flaws.length > 0 ? "✕" : "✓"} ${text.checks[check]}`}</b>
                  {flaws.map(([place, flaw]) => (
                    <small key={place}>
                      <FlawText flaw={flaw} />
                    </small>
                  ))}
                </li>
              );
            })}
          </ul>
        </>
      )}
    </div>
  );
}
