import "./collection.css";
import { SearchX, SlidersHorizontal } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useCardText } from "@/cards";
import { type CardFacts, Trigger } from "@/gen/croupier/vanguard/v1/card_pb";
import { Button, classes, Empty, SelectField, TextField } from "@/ui";
import { type Filter, matches, NO_FILTER, SENTINEL } from "./filter";
import { useText } from "./messages";

const TRIGGERS = [Trigger.CRITICAL, Trigger.DRAW, Trigger.STAND, Trigger.HEAL];

type Choices = [value: string, label: string][];

/** The values that these cards have, each once. */
function choicesOf(cards: CardFacts[], value: keyof CardFacts, label = value): Choices {
  const labels = new Map(cards.map((card) => [String(card[value]), String(card[label])]));
  return [...labels].sort(([, a], [, b]) => a.localeCompare(b));
}

interface FiltersProps {
  cards: CardFacts[];
  filter: Filter;
  onChange(filter: Filter): void;
  asksHolding: boolean;
}

function Filters({ cards, filter, onChange, asksHolding }: FiltersProps): ReactNode {
  const [text, cardText] = [useText(), useCardText()];
  const [isOpen, setOpen] = useState(false);
  const choices = {
    clan: choicesOf(cards, "clan", "clanName"),
    grade: choicesOf(cards, "grade"),
    kind: [
      [`${Trigger.UNSPECIFIED}`, text.normal],
      ...TRIGGERS.map((trigger) => [`${trigger}`, cardText.triggers[trigger]]),
      [SENTINEL, cardText.sentinel],
    ],
    rarity: choicesOf(cards, "rarity"),
    set: choicesOf(cards, "set"),
  };
  const options = (list: string[][]): ReactNode =>
    list.map(([value, label]) => (
      <option key={value} value={value}>
        {label}
      </option>
    ));

  return (
    <search className={classes("card-filters", isOpen && "open")}>
      <TextField
        className="card-search"
        type="search"
        label={text.search}
        value={filter.search}
        onChange={(search) => onChange({ ...filter, search })}
      />
      <Button icon={SlidersHorizontal} aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        {text.filters}
      </Button>
      {asksHolding && (
        <SelectField
          label={text.show}
          value={filter.holding}
          onChange={(holding) => onChange({ ...filter, holding: holding as Filter["holding"] })}
        >
          {options(Object.entries(text.holdings))}
        </SelectField>
      )}
      {(Object.keys(choices) as (keyof typeof choices)[]).map((field) => (
        <SelectField
          key={field}
          label={text[field]}
          value={filter[field]}
          onChange={(value) => onChange({ ...filter, [field]: value })}
        >
          {options([["", text.any], ...choices[field]])}
        </SelectField>
      ))}
    </search>
  );
}

interface BrowserProps {
  cards: CardFacts[];
  /** How many of a printing the user has. Without it, all count as theirs. */
  copiesOf?(code: string): number;
  startsWith?: Filter["holding"];
  children(card: CardFacts): ReactNode;
}

/** Filters, above a grid of the cards that pass them. */
export function CardBrowser({
  cards,
  copiesOf,
  startsWith = "all",
  children,
}: BrowserProps): ReactNode {
  const text = useText();
  const [filter, setFilter] = useState<Filter>({ ...NO_FILTER, holding: startsWith });
  const shown = cards.filter((card) => matches(filter, card, copiesOf?.(card.code) ?? 1));
  return (
    <div className="stack">
      <Filters {...{ cards, filter }} onChange={setFilter} asksHolding={copiesOf !== undefined} />
      {shown.length === 0 && (
        <Empty icon={SearchX} title={text.nothingFound}>
          <Button onClick={() => setFilter(NO_FILTER)}>{text.clearFilters}</Button>
        </Empty>
      )}
      <ul className="plain-list card-grid">
        {shown.map((card) => (
          <li key={card.code}>{children(card)}</li>
        ))}
      </ul>
    </div>
  );
}
