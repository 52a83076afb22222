import { Star } from "lucide-react";
import { type ReactNode, useContext } from "react";
import { useCardText } from "@/cards";
import { Circle } from "@/gen/croupier/vanguard/v1/card_pb";
import type { Battle, Side, Unit } from "@/gen/croupier/vanguard/v1/view_pb";
import { classes } from "@/ui";
import { PointerContext } from "./controls";
import { useText } from "./messages";
import { useScene } from "./scene";
import { CardButton, TableCard } from "./TableCard";

/** In reading order for their owner. The opponent's field is the same, turned round. */
const CIRCLES = [
  Circle.FRONT_LEFT,
  Circle.VANGUARD,
  Circle.FRONT_RIGHT,
  Circle.BACK_LEFT,
  Circle.BACK_CENTER,
  Circle.BACK_RIGHT,
];

function partIn(battle: Battle | undefined, cardId: number): string | undefined {
  if (cardId === battle?.attackerId) return "attacker";
  if (cardId === battle?.boosterId) return "booster";
  return cardId === battle?.targetId ? "defender" : undefined;
}

interface UnitProps {
  unit: Unit;
  battle: Battle | undefined;
  /** A card is being placed, and a click here puts it over this unit. */
  onPlace?(): void;
}

function UnitCard({ unit, battle, onPlace }: UnitProps): ReactNode {
  const [text, cardText, { facts }] = [useText(), useCardText(), useScene()];
  const { card, power, critical, rested, circle, modifiers } = unit;
  if (!card) return null;
  const detail = [text.circles[circle], `${cardText.power} ${power}`, rested && text.rested];
  const placing = onPlace && { mark: "target" as const, onPress: onPlace };
  return (
    <TableCard
      card={card}
      className={classes("table-unit", rested && "rested", partIn(battle, card.id))}
      detail={detail.filter(Boolean).join(", ")}
      {...placing}
    >
      <span
        className={classes("table-power", power > card.power && "up", power < card.power && "down")}
      >
        {power}
        {critical !== facts(card.printing)?.critical && (
          <>
            <Star aria-hidden />
            {critical}
          </>
        )}
        {modifiers.some(({ status }) => status) && " !"}
      </span>
    </TableCard>
  );
}

interface FieldProps {
  side: Side;
  battle: Battle | undefined;
  isNear: boolean;
}

export function Field({ side, battle, isNear }: FieldProps): ReactNode {
  const [text, pointer] = [useText(), useContext(PointerContext)];

  function contentOf(circle: Circle): ReactNode {
    const unit = side.units.find((candidate) => candidate.circle === circle);
    const onPlace = isNear ? pointer.placeOn(circle) : undefined;
    if (unit) return <UnitCard key={unit.card?.id} {...{ unit, battle, onPlace }} />;
    if (circle === Circle.VANGUARD && side.firstVanguard) {
      return <CardButton card={side.firstVanguard} className="table-unit unrevealed" />;
    }
    if (!onPlace) return <span aria-hidden>{circle === Circle.VANGUARD ? "V" : "R"}</span>;
    const label = text.circles[circle];
    return (
      <button
        type="button"
        className="table-vacancy"
        data-mark="target"
        aria-label={label}
        onClick={onPlace}
      >
        +
      </button>
    );
  }

  return (
    <div className="table-field">
      {(isNear ? CIRCLES : CIRCLES.toReversed()).map((circle) => (
        <div key={circle} className={classes("table-circle", circle === Circle.VANGUARD && "lead")}>
          {contentOf(circle)}
        </div>
      ))}
    </div>
  );
}
