import { Circle, Zone } from "@/gen/croupier/vanguard/v1/card_pb";
import type { CardMoved, Event } from "@/gen/croupier/vanguard/v1/event_pb";
import { BattleStep, Phase, type View } from "@/gen/croupier/vanguard/v1/view_pb";
import type { VanguardStep } from "./game";

export type MoveKind =
  | "draws"
  | "rides"
  | "calls"
  | "opens"
  | "moves"
  | "guards"
  | "intercepts"
  | "driveChecks"
  | "damageChecks"
  | "takesDamage"
  | "turnsDamage"
  | "heals"
  | "loses"
  | "discards"
  | "toSoul"
  | "toHand"
  | "toDeck";

/** A line of the battle log as plain data, so that it can be stored, and told in either language. */
export type Line = { seat?: number; printing?: number } & (
  | { kind: MoveKind | "reveals" | "wasted" | "stands" | "shuffles" | "timesOut" | "gap" }
  | { kind: "leaves" | "returns" | "keepsTop" | "buriesTop" | "outage" }
  | { kind: "turn" | "mulligan" | "trigger" | "emote" | "ability"; value: number }
  | { kind: "attacks"; target?: number; booster?: number }
  | { kind: "hits" | "misses"; power: number; against: number }
  | { kind: "modified"; power: number; critical: number; status: number }
  | { kind: "lesson"; text: string }
);

/** Turns events into lines. It remembers which card each id stood for, which events do not repeat. */
export class Chronicle {
  private readonly cards = new Map<number, { seat: number; printing: number }>();
  private phase = Phase.UNSPECIFIED;
  private battleStep = BattleStep.UNSPECIFIED;
  private seat?: number;

  read({ events, view }: VanguardStep): Line[] {
    const lines = events.flatMap((event) => this.tell(event) ?? []);
    if (view) this.learn(view);
    return lines;
  }

  private learn(view: View): void {
    this.phase = view.phase;
    this.seat = view.seat;
    this.battleStep = view.battle?.step ?? BattleStep.UNSPECIFIED;
    view.sides.forEach((side, seat) => {
      const units = side.units.flatMap((unit) => unit.card ?? []);
      const others = [...side.guardians, ...side.soul, ...side.faceUpDamage, ...side.hand];
      for (const { id, printing } of [...others, ...units]) this.cards.set(id, { seat, printing });
    });
  }

  private tell({ kind: event }: Event): Line | undefined {
    switch (event.case) {
      case "phaseBegan": {
        const { phase, turn, turnSeat } = event.value;
        this.phase = phase;
        return phase === Phase.STAND ? { kind: "turn", seat: turnSeat, value: turn } : undefined;
      }
      case "cardMoved":
        return this.tellMove(event.value);
      case "cardRevealed":
        return { kind: "reveals", seat: event.value.seat, printing: event.value.printing };
      case "deckShuffled":
        return this.isSettingUp() ? undefined : { kind: "shuffles", seat: event.value.seat };
      case "mulliganTaken":
        return { kind: "mulligan", seat: event.value.seat, value: event.value.count };
      case "unitTurned":
        if (event.value.rested || this.phase === Phase.STAND) return undefined;
        return { kind: "stands", ...this.cards.get(event.value.cardId) };
      case "unitModified": {
        const { power = 0, critical = 0, status = 0 } = event.value.modifier ?? {};
        return { kind: "modified", ...this.cards.get(event.value.cardId), power, critical, status };
      }
      case "abilityPlayed": {
        const { printing, ability = 0 } = event.value.ability ?? {};
        return { kind: "ability", seat: event.value.seat, printing, value: ability };
      }
      case "abilityWasted":
        return { kind: "wasted", seat: event.value.seat, printing: event.value.ability?.printing };
      case "topCardSeen":
        return {
          kind: event.value.movedToBottom ? "buriesTop" : "keepsTop",
          seat: event.value.seat,
        };
      case "battleAdvanced": {
        const { step, attackerId, targetId, boosterId } = event.value;
        this.battleStep = step;
        if (step !== BattleStep.ATTACK) return undefined;
        const [target, booster] = [targetId, boosterId].map((id) => this.cards.get(id)?.printing);
        return { kind: "attacks", ...this.cards.get(attackerId), target, booster };
      }
      case "triggerActivated":
        return { kind: "trigger", seat: event.value.seat, value: event.value.trigger };
      case "attackResolved": {
        const { hit, attackerPower, targetPower } = event.value;
        return { kind: hit ? "hits" : "misses", power: attackerPower, against: targetPower };
      }
      case "promptTimedOut":
        return { kind: "timesOut", seat: this.seat };
      case "presenceChanged":
        return { kind: event.value.connected ? "returns" : "leaves", seat: event.value.seat };
      case "matchResumed":
        return { kind: "outage" };
      case "emoteShown":
        return { kind: "emote", seat: event.value.seat, value: event.value.id };
      case "lessonChanged":
        return { kind: "lesson", text: event.value.text };
      default:
        return undefined;
    }
  }

  private tellMove(move: CardMoved): Line | undefined {
    const { seat, card, fromId } = move;
    const printing = card?.printing || this.cards.get(fromId)?.printing;
    if (card?.printing) this.cards.set(card.id, { seat, printing: card.printing });
    const kind = this.kindOf(move);
    return kind && { kind, seat, printing };
  }

  /** Nothing, for a move that another line implies, such as a guardian's to the drop zone. */
  private kindOf({
    fromZone: from,
    toZone: to,
    fromCircle,
    toCircle,
  }: CardMoved): MoveKind | undefined {
    if (from === Zone.FIRST_VANGUARD) return "opens";
    if (this.isSettingUp() || from === Zone.GUARDIAN) return undefined;
    const isFromDamage = from === Zone.FACE_UP_DAMAGE || from === Zone.FACE_DOWN_DAMAGE;
    switch (to) {
      case Zone.FIELD:
        if (toCircle === Circle.VANGUARD) return "rides";
        return from === Zone.FIELD ? "moves" : "calls";
      case Zone.GUARDIAN:
        return from === Zone.FIELD ? "intercepts" : "guards";
      case Zone.TRIGGER:
        return this.battleStep === BattleStep.DRIVE ? "driveChecks" : "damageChecks";
      case Zone.FACE_UP_DAMAGE:
      case Zone.FACE_DOWN_DAMAGE:
        return isFromDamage ? "turnsDamage" : "takesDamage";
      case Zone.HAND:
        if (from === Zone.TRIGGER) return undefined;
        return from === Zone.DECK ? "draws" : "toHand";
      case Zone.DROP:
        if (isFromDamage) return "heals";
        return from === Zone.FIELD ? "loses" : "discards";
      case Zone.SOUL:
        return fromCircle === Circle.VANGUARD ? undefined : "toSoul";
      case Zone.DECK:
        return "toDeck";
      default:
        return undefined;
    }
  }

  private isSettingUp(): boolean {
    return this.phase === Phase.FIRST_VANGUARD || this.phase === Phase.MULLIGAN;
  }
}
