import { Shield, Swords } from "lucide-react";
import type { CSSProperties, ReactNode } from "react";
import { Card } from "@/cards";
import type { Participant } from "@/gen/croupier/v1/match_pb";
import type { Side, View } from "@/gen/croupier/vanguard/v1/view_pb";
import { cosmeticLook } from "@/progress/looks";
import { classes } from "@/ui";
import type { Line } from "./chronicle";
import { Field } from "./Field";
import { useTell } from "./Log";
import { useText } from "./messages";
import { useScene } from "./scene";
import { TableCard } from "./TableCard";
import { Damage, Piles } from "./Zones";

/** A player's card back and field effect. */
function dressOf(player: Participant | undefined): CSSProperties {
  const { card_back: back, field_effect: effect } = player?.cosmetics ?? {};
  return {
    "--card-back": back && `color-mix(in srgb, ${cosmeticLook(back).colour} 45%, black)`,
    "--field-effect": effect && cosmeticLook(effect).colour,
  } as CSSProperties;
}

function Hand({ seat, side }: { seat: number; side: Side }): ReactNode {
  const [text, { playerName, nearSeat, participants }] = [useText(), useScene()];
  const hidden = Array.from({ length: side.handSize - side.hand.length }, (_, place) => place);
  return (
    <section
      className={classes("table-hand", seat === nearSeat ? "near" : "far")}
      aria-label={text.handOf(playerName(seat))}
      style={dressOf(participants[seat])}
    >
      {side.hand.map((card) => (
        <div key={card.id}>
          <TableCard card={card} />
        </div>
      ))}
      {hidden.map((place) => (
        <div key={`hidden ${place}`}>
          <Card facts={undefined} />
        </div>
      ))}
    </section>
  );
}

function Half({
  seat,
  view,
  spotlight,
}: {
  seat: number;
  view: View;
  spotlight?: Line;
}): ReactNode {
  const [text, { playerName, nearSeat, participants }] = [useText(), useScene()];
  const side = view.sides[seat];
  if (!side) return null;
  const isCheck = spotlight?.kind === "driveChecks" || spotlight?.kind === "damageChecks";
  return (
    <section
      className={classes("table-half", seat === nearSeat ? "near" : "far")}
      aria-label={text.fieldOf(playerName(seat))}
      style={dressOf(participants[seat])}
    >
      <Damage side={side} />
      <Field side={side} battle={view.battle} isNear={seat === nearSeat} />
      <Piles
        side={side}
        checking={isCheck && spotlight.seat === seat ? spotlight.printing : undefined}
      />
    </section>
  );
}

/** Between the fields: the powers that meet, and the guardian circle. */
function Clash({ view: { battle, sides } }: { view: View }): ReactNode {
  const [text, { facts }] = [useText(), useScene()];
  const units = sides.flatMap((side) => side.units);
  const powerOf = (id: number): number | string =>
    units.find(({ card }) => card?.id === id)?.power ?? "—";
  const guardians = sides.flatMap((side) => side.guardians);
  return (
    <div className="table-clash">
      {battle && (
        <p>
          <b className="attack" title={text.attack}>
            {powerOf(battle.attackerId)}
          </b>
          <Swords aria-hidden />
          <b className="defence" title={text.defence}>
            {powerOf(battle.targetId)}
          </b>
        </p>
      )}
      {guardians.length > 0 && (
        <section aria-label={text.zones.guardians}>
          {guardians.map((card) => (
            <TableCard key={card.id} card={card} className="table-unit">
              <span className="table-power">
                <Shield aria-hidden />
                {(facts(card.printing)?.shield ?? 0) / 1000}k
              </span>
            </TableCard>
          ))}
        </section>
      )}
    </div>
  );
}

/** The log says the same to a screen reader. */
function Spotlight({ line }: { line: Line }): ReactNode {
  const [tell, { facts }] = [useTell(), useScene()];
  const card = facts(line.printing);
  return (
    <div className="table-spotlight" data-kind={line.kind} aria-hidden>
      {card && <Card facts={card} />}
      <p>{tell(line)}</p>
    </div>
  );
}

interface BoardProps {
  view: View;
  spotlight?: Line;
  /** Goes between the near field and its hand. */
  children: ReactNode;
}

export function Board({ view, spotlight, children }: BoardProps): ReactNode {
  const { nearSeat } = useScene();
  const farSeat = 1 - nearSeat;
  const [near, far] = [view.sides[nearSeat], view.sides[farSeat]];
  return (
    <div className="table-board">
      {far && <Hand seat={farSeat} side={far} />}
      <Half seat={farSeat} view={view} spotlight={spotlight} />
      <Clash view={view} />
      <Half seat={nearSeat} view={view} spotlight={spotlight} />
      {children}
      {near && <Hand seat={nearSeat} side={near} />}
      {spotlight && <Spotlight key={JSON.stringify(spotlight)} line={spotlight} />}
    </div>
  );
}
