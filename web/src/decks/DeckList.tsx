import "./decks.css";
import { Minus, Plus } from "lucide-react";
import type { CSSProperties, ReactNode } from "react";
import { type Catalogue, clanLook } from "@/cards";
import type { DeckProblem } from "@/gen/croupier/v1/deck_pb";
import { type CardFacts, Trigger } from "@/gen/croupier/vanguard/v1/card_pb";
import type { FormatFacts } from "@/gen/croupier/vanguard/v1/catalogue_pb";
import { Badge, Button } from "@/ui";
import { countOf, type Line, sizeOf, withFacts } from "./lines";
import { useText } from "./messages";

interface DeckListProps {
  lines: readonly Line[];
  catalogue: Catalogue;
  missing?: readonly Line[];
  onInspect(facts: CardFacts): void;
  /** With it, each line can be changed. */
  onAdjust?(code: string, by: number): void;
  canAdd?(code: string): boolean;
}

/** A deck's cards, by grade. */
export function DeckList({
  lines,
  catalogue,
  missing = [],
  onInspect,
  onAdjust,
  canAdd,
}: DeckListProps): ReactNode {
  const text = useText();
  const gradeOf = ({ code }: Line): number => catalogue.byCode.get(code)?.grade ?? -1;
  const grades = [...new Set(lines.map(gradeOf))].sort((a, b) => b - a);

  function row({ code, count }: Line): ReactNode {
    const facts = catalogue.byCode.get(code);
    const [name, short] = [facts?.name ?? code, countOf(missing, code)];
    return (
      <li key={code} style={{ "--clan": clanLook(facts?.clan ?? "").colour } as CSSProperties}>
        <strong>{count}</strong>
        <button
          type="button"
          className="deck-card"
          title={code}
          onClick={() => facts && onInspect(facts)}
        >
          {name}
        </button>
        {short > 0 && <Badge tone="bad">{text.short(short)}</Badge>}
        {onAdjust && (
          <>
            <Button
              small
              variant="quiet"
              icon={Minus}
              aria-label={text.remove(name)}
              onClick={() => onAdjust(code, -1)}
            />
            <Button
              small
              variant="quiet"
              icon={Plus}
              aria-label={text.add(name)}
              disabled={canAdd?.(code) === false}
              onClick={() => onAdjust(code, 1)}
            />
          </>
        )}
      </li>
    );
  }

  return (
    <div className="deck-list">
      {grades.map((grade) => {
        const group = lines.filter((line) => gradeOf(line) === grade);
        return (
          <section key={grade}>
            <h3>{grade < 0 ? text.withdrawn : text.grade(grade, sizeOf(group))}</h3>
            <ul className="plain-list">{group.map(row)}</ul>
          </section>
        );
      })}
    </div>
  );
}

interface TalliesProps {
  lines: readonly Line[];
  catalogue: Catalogue;
  format: FormatFacts | undefined;
}

/** Counts beside the format's own numbers. The server judges them. */
export function Tallies({ lines, catalogue, format }: TalliesProps): ReactNode {
  const text = useText();
  const known = withFacts(lines, catalogue);
  const count = (test: (facts: CardFacts) => boolean): number =>
    sizeOf(known.filter(({ facts }) => test(facts)));
  const tallies: [string, number, number | undefined][] = [
    [text.pool, sizeOf(lines), format?.deckSize],
    [text.triggers, count(({ trigger }) => trigger !== Trigger.UNSPECIFIED), format?.triggers],
    [text.heals, count(({ trigger }) => trigger === Trigger.HEAL), format?.healsMax],
    [text.sentinels, count(({ sentinel }) => sentinel), format?.sentinelsMax],
  ];
  return (
    <dl className="deck-tallies">
      {tallies.map(([label, value, limit]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>
            <strong>{value}</strong>
            {limit !== undefined && `/${limit}`}
          </dd>
        </div>
      ))}
    </dl>
  );
}

export function Problems({ problems }: { problems: DeckProblem[] }): ReactNode {
  const text = useText();
  if (problems.length === 0) return null;
  return (
    <ul className="notice bad deck-problems">
      {problems.map(({ line, message }) => (
        <li key={`${line} ${message}`}>
          {line !== undefined && <strong>{text.line(line)}: </strong>}
          {message}
        </li>
      ))}
    </ul>
  );
}
