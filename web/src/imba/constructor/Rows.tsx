import { type ReactNode, useState } from "react";
import { Button, classes } from "@/ui";
import { useName } from "../glossary";
import { cardOf, usePlay, useSay } from "../play";
import { Axis, type Draft, type Law, Lexeme, Row, type TermCard, type Verdict } from "../schema";
import { ScoreLine } from "./Law";
import { useConstructorText } from "./messages";
import { CHECKS } from "./Projection";

function Trait({ card, isChain }: { card: TermCard; isChain: boolean }): ReactNode {
  const [text, name] = [useConstructorText(), useName()];
  if (card.stoppedBy) return `${text.stoppedBy} ${name("boundary", card.stoppedBy)}`;
  if (card.loses) return `${text.loses} ${name("invariant", card.loses)}`;
  const showsAxis = card.axis > 0 && (isChain || card.term?.row === Row.SOURCE);
  return showsAxis && `${text.axis} ${Axis[card.axis]}`;
}

interface LexemesProps {
  law: Law;
  chosen: Lexeme;
  /** The controls that the chosen one brings. */
  children: ReactNode;
}

function Lexemes({ law, chosen, children }: LexemesProps): ReactNode {
  const [{ prompt, send }, text, name] = [usePlay(), useConstructorText(), useName()];
  if (law.lexemes.length === 0) return null;
  const toggle = (lexeme: Lexeme) =>
    send({ case: "setLexeme", value: lexeme === chosen ? {} : { lexeme } });
  return (
    <fieldset className="imba-row" aria-label={text.shadow}>
      <span className="imba-label">{text.shadow}</span>
      <div className="imba-toggles">
        {law.lexemes.map((lexeme) => (
          <Button
            key={lexeme}
            small
            disabled={!prompt}
            title={name("lexemeHint", lexeme)}
            aria-pressed={lexeme === chosen}
            onClick={() => toggle(lexeme)}
          >
            {Lexeme[lexeme]}
          </Button>
        ))}
        <div className="imba-toggles imba-gloss">
          {children}
          <small className="muted">{name("lexemeHint", chosen)}</small>
        </div>
      </div>
    </fieldset>
  );
}

interface RowsProps {
  law: Law;
  draft: Draft;
  verdict: Verdict | undefined;
}

export function Rows({ law, draft, verdict }: RowsProps): ReactNode {
  const [{ catalogue, prompt, send }, text] = [usePlay(), useConstructorText()];
  const [name, say] = [useName(), useSay()];
  const [phrase, setPhrase] = useState(0);
  const isChain = draft.lexeme === Lexeme.MATA;
  const flaws = CHECKS.flatMap((check) => verdict?.[check]?.flaws ?? []);
  const blamed = flaws.flatMap(({ terms }) => terms);

  function card(row: Row, column: number): ReactNode {
    const facts = cardOf(catalogue, { row, column });
    const chained = isChain && phrase === 1 && row !== Row.FORM;
    const isIt = (term: { row: Row; column: number }) => term.row === row && term.column === column;
    const isChosen = (chained ? draft.chained : draft.terms).some(isIt);
    const value = { row, chained, column: isChosen ? undefined : column };
    return (
      <button
        key={column}
        type="button"
        className={classes("imba-card", blamed.some(isIt) && "blamed")}
        disabled={!prompt}
        aria-pressed={isChosen}
        onClick={() => send({ case: "setTerm", value })}
      >
        <strong>
          {say(facts?.name)} {facts?.price ? <small>†{facts.price}</small> : null}
        </strong>
        <i>{say(facts?.phrase)}</i>
        <ScoreLine scores={facts?.scores} />
        <small>{facts && <Trait card={facts} isChain={isChain} />}</small>
      </button>
    );
  }

  return (
    <>
      {law.offers.map(({ row, columns }) => (
        <fieldset
          key={row}
          className="imba-row"
          aria-label={name("row", row)}
          data-row
          tabIndex={-1}
        >
          <span className="imba-label">{name("row", row)}</span>
          <div className="imba-choices">{columns.map((column) => card(row, column))}</div>
        </fieldset>
      ))}
      <Lexemes law={law} chosen={draft.lexeme}>
        {isChain &&
          text.phrases.map((label, index) => (
            <Button
              key={label}
              small
              aria-pressed={index === phrase}
              onClick={() => setPhrase(index)}
            >
              {label}
            </Button>
          ))}
      </Lexemes>
    </>
  );
}
