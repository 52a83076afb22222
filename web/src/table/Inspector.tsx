import type { ReactNode } from "react";
import { Card, CardDetails, useCardText } from "@/cards";
import type { View } from "@/gen/croupier/vanguard/v1/view_pb";
import { useDescribeChange } from "./Log";
import { useText } from "./messages";
import { useScene } from "./scene";
import type { Inspected } from "./TableCard";

/** A card's whole text and, for a unit, everything that makes up its power. */
export function Inspector({ card, view }: { card: Inspected | undefined; view: View }): ReactNode {
  const [text, cardText, scene] = [useText(), useCardText(), useScene()];
  const describeChange = useDescribeChange();
  const facts = scene.facts(card?.printing);
  if (!facts) return <p className="muted">{text.inspectHint}</p>;
  const unit = view.sides.flatMap((side) => side.units).find((unit) => unit.card?.id === card?.id);
  return (
    <>
      <Card facts={facts} />
      <CardDetails facts={facts} />
      {unit && unit.modifiers.length > 0 && (
        <ul className="plain-list table-modifiers">
          {unit.modifiers.map((modifier, index) => (
            <li key={index}>
              <b>{describeChange(modifier)}</b> {scene.facts(modifier.printing)?.name} (
              {text.sources[modifier.source]})
            </li>
          ))}
          <li>
            <b>
              = {cardText.power} {unit.power}, {cardText.critical} {unit.critical}
            </b>
          </li>
        </ul>
      )}
    </>
  );
}
