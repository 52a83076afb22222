import { Check } from "lucide-react";
import { createContext, type ReactNode, useContext } from "react";
import { Card } from "@/cards";
import { classes } from "@/ui";
import { type Mark, PointerContext } from "./controls";
import { useScene } from "./scene";

/** A card that the inspector can show. */
export interface Inspected {
  id?: number;
  printing: number;
}

export const InspectContext = createContext<(card: Inspected) => void>(() => undefined);

interface CardButtonProps {
  card: Inspected;
  mark?: Mark;
  onPress?(): void;
  /** Read out after the card's name. */
  detail?: string;
  className?: string;
  children?: ReactNode;
}

/** Pointing at it, or reaching it by keyboard, shows it in the inspector. */
export function CardButton(props: CardButtonProps): ReactNode {
  const { card, mark, onPress, detail, className, children } = props;
  const [{ facts, cardName }, inspect] = [useScene(), useContext(InspectContext)];
  return (
    <button
      type="button"
      className={classes("table-card", className)}
      data-mark={mark}
      aria-label={[cardName(card.printing), detail].filter(Boolean).join(", ")}
      aria-pressed={mark && (mark === "selected" || mark === "picked")}
      onPointerEnter={() => inspect(card)}
      onFocus={() => inspect(card)}
      onClick={() => {
        inspect(card);
        onPress?.();
      }}
    >
      <Card facts={facts(card.printing)} />
      {mark === "picked" && <Check className="table-tick" aria-hidden />}
      {children}
    </button>
  );
}

/** A card in play, which the prompt may offer. */
export function TableCard(props: CardButtonProps & { card: { id: number } }): ReactNode {
  const pointer = useContext(PointerContext);
  const { id } = props.card;
  return <CardButton mark={pointer.markOf(id)} onPress={() => pointer.press(id)} {...props} />;
}
