import type { ReactNode } from "react";
import { Badge, classes } from "@/ui";
import { useName } from "../glossary";
import { usePlay, useSay, useTermNames } from "../play";
import { Axis, Fault, type Flaw, type Law, type Meters, Row, type Scores } from "../schema";
import { STATS } from "../stats";
import { useConstructorText } from "./messages";

export function ScoreLine({ scores }: { scores: Scores | undefined }): ReactNode {
  const name = useName();
  return (
    <span className="imba-scores">
      {STATS.map(({ stat, field }) => (
        <span key={stat} className={classes(field, !scores?.[field] && "zero")}>
          <small>{name("statLetter", stat)}</small>
          {scores?.[field]}
        </span>
      ))}
    </span>
  );
}

export function FlawText({ flaw: { fault, terms } }: { flaw: Flaw }): ReactNode {
  const [name, names] = [useName(), useTermNames()];
  return name("fault", fault) + (terms.length > 0 ? ` (${names(terms)})` : "");
}

/** What the law asks beyond its needs, which the gauges show. */
export function LawNotes({ law }: { law: Law }): ReactNode {
  const [text, name] = [useConstructorText(), useName()];
  const note = (label: string, value: string, tone?: "info") =>
    value && <Badge tone={tone}>{`${label}: ${value}`}</Badge>;
  const { anomaly } = law;
  return (
    <div className="imba-notes">
      {law.underOmen && <Badge tone="gold">↯ {text.omen}</Badge>}
      {anomaly && (
        <Badge tone="bad">
          {text.anomaly}.{" "}
          {anomaly.fault === Fault.TICK_LEAK ? text.leak : <FlawText flaw={anomaly} />}
        </Badge>
      )}
      {note(text.boundary, name("boundary", law.boundary), "info")}
      {note(text.invariant, name("invariant", law.invariant), "info")}
      {law.needsSynergy && <Badge tone="info">{text.needsSynergy}</Badge>}
      {note(text.pressure, name("stat", law.pressure))}
      {note(text.nextPressure, name("stat", law.nextPressure))}
      {note(text.deepAxis, law.deepAxis ? Axis[law.deepAxis] : "")}
    </div>
  );
}

/** Those whose terms are all on the table, in the catalogue's order. */
export function Synergies({ law, meters }: { law: Law; meters: Meters }): ReactNode {
  const [{ catalogue }, text] = [usePlay(), useConstructorText()];
  const [say, names] = [useSay(), useTermNames()];
  const columns = (row: Row) => law.offers.find((offer) => offer.row === row)?.columns ?? [];
  const possible = catalogue.synergies.filter(({ terms }) =>
    terms.every(({ row, column }) => columns(row).includes(column)),
  );
  if (columns(Row.FORM).length === 0 || possible.length === 0) return null;
  return (
    <ul className="imba-synergies plain-list" aria-label={text.synergies}>
      {possible.map(({ id, name, terms, bonus }) => {
        const found = meters.synergies.find(({ synergy }) => synergy === id);
        return (
          <li key={id} className={classes(found && "found")}>
            <b>{`${found ? "◈" : "◇"} ${say(name)}`}</b> {names(terms)}{" "}
            <ScoreLine scores={found?.bonus ?? bonus} />
          </li>
        );
      })}
      {law.doublesSynergy && <li>{text.meta}</li>}
    </ul>
  );
}
