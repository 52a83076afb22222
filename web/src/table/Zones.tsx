import { type ReactNode, useState } from "react";
import { Card } from "@/cards";
import type { Side } from "@/gen/croupier/vanguard/v1/view_pb";
import { Dialog, Empty } from "@/ui";
import { useText } from "./messages";
import { useScene } from "./scene";
import { CardButton } from "./TableCard";

interface PileProps {
  name: string;
  /** From the bottom. A face-down card has no printing. */
  cards: { id: number; printing?: number }[];
  /** Shows every card, rather than the top one. */
  isSpread?: boolean;
}

/** A pile that anyone may look through. */
function Pile({ name, cards, isSpread }: PileProps): ReactNode {
  const [text, { facts }] = [useText(), useScene()];
  const [isOpen, setOpen] = useState(false);
  const draw = (shown: PileProps["cards"]): ReactNode =>
    shown.map(({ id, printing }) => <Card key={id} facts={facts(printing)} />);
  return (
    <>
      <button
        type="button"
        className={isSpread ? "table-pile spread" : "table-pile"}
        aria-label={`${name}: ${cards.length}`}
        onClick={() => setOpen(true)}
      >
        <span className="table-slot">{draw(isSpread ? cards : cards.slice(-1))}</span>
        <small>
          {name} <b>{cards.length}</b>
        </small>
      </button>
      {isOpen && (
        <Dialog title={name} wide onClose={() => setOpen(false)}>
          {cards.length === 0 && <Empty title={text.emptyPile} />}
          <div className="table-spread">{draw(cards)}</div>
        </Dialog>
      )}
    </>
  );
}

export function Damage({ side }: { side: Side }): ReactNode {
  const cards = [...side.faceDownDamageIds.map((id) => ({ id })), ...side.faceUpDamage];
  return <Pile name={useText().zones.damage} cards={cards} isSpread />;
}

/** `checking` is the printing of a check that is being shown, and is no longer in the view. */
export function Piles({ side, checking }: { side: Side; checking?: number }): ReactNode {
  const { zones } = useText();
  const checked = checking ?? side.checked?.printing;
  return (
    <div className="table-piles">
      <div className="table-pile">
        <span className="table-slot">
          {checked && <CardButton key={checked} card={{ printing: checked }} />}
        </span>
        <small>{zones.trigger}</small>
      </div>
      <div className="table-pile">
        <span className="table-slot">{side.deckSize > 0 && <Card facts={undefined} />}</span>
        <small>
          {zones.deck} <b>{side.deckSize}</b>
        </small>
      </div>
      <Pile name={zones.soul} cards={side.soul} />
      <Pile name={zones.drop} cards={side.dropZone} />
    </div>
  );
}
