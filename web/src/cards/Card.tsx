import "./card.css";
import { ArrowUpFromLine, Heart, Layers, type LucideIcon, Shield, Star } from "lucide-react";
import { type CSSProperties, memo, type ReactNode } from "react";
import { type CardFacts, Trigger } from "@/gen/croupier/vanguard/v1/card_pb";
import { classes } from "@/ui";
import { clanLook } from "./clans";
import { useCardText } from "./messages";
import { hueShift, Sigil } from "./Sigil";

const TRIGGERS: Partial<Record<Trigger, { icon: LucideIcon; colour: string }>> = {
  [Trigger.CRITICAL]: { icon: Star, colour: "#ffd84d" },
  [Trigger.DRAW]: { icon: Layers, colour: "#ff9470" },
  [Trigger.STAND]: { icon: ArrowUpFromLine, colour: "#7cc4ff" },
  [Trigger.HEAL]: { icon: Heart, colour: "#6fe3a1" },
};

function Abilities({ facts }: { facts: CardFacts }): ReactNode {
  return facts.abilities.map(({ text }) => <span key={text}>{text}</span>);
}

interface CardProps {
  /** Without them, the card lies face down. */
  facts: CardFacts | undefined;
  className?: string;
}

/**
 * As wide as `--card-width`, or else as its container. From 150px it has its abilities, as far as they
 * fit; `CardDetails` has them in full. It holds only spans, so a button may wrap it.
 */
export const Card = memo(function Card({ facts, className }: CardProps): ReactNode {
  const text = useCardText();
  if (!facts) {
    return (
      <span className={classes("card back", className)} role="img" aria-label={text.faceDown} />
    );
  }
  const { colour, emblem: Emblem } = clanLook(facts.clan);
  const trigger = TRIGGERS[facts.trigger];
  const style = { "--clan": colour, "--hue-shift": hueShift(facts.nameId) } as CSSProperties;
  return (
    <span className={classes("card", className)} style={style} data-rarity={facts.rarity}>
      <span className="card-face">
        <span className="card-name">{facts.name}</span>
        <span className="card-art">
          <Sigil nameId={facts.nameId} grade={facts.grade} />
          <Emblem className="card-emblem" aria-hidden />
          <span className="card-grade" title={text.grade}>
            {facts.grade}
          </span>
          {trigger && (
            <span
              className="card-trigger"
              style={{ background: trigger.colour }}
              title={text.triggers[facts.trigger]}
            >
              <trigger.icon aria-hidden />
            </span>
          )}
        </span>
        <span className="card-text">
          <span className="card-kind">
            {facts.clanName} · {text.skills[facts.skill]}
          </span>
          <Abilities facts={facts} />
        </span>
        <span className="card-numbers">
          <span title={text.power}>{facts.power}</span>
          <span className="card-rarity">{facts.rarity}</span>
          {facts.shield > 0 && (
            <span className="card-shield" title={text.shield}>
              <Shield aria-hidden />
              {facts.shield / 1000}k
            </span>
          )}
        </span>
      </span>
    </span>
  );
});

/** All that the catalogue says of a card, as text. */
export function CardDetails({ facts }: { facts: CardFacts }): ReactNode {
  const text = useCardText();
  const traits = [
    `${text.grade} ${facts.grade}`,
    `${text.power} ${facts.power}`,
    facts.shield > 0 && `${text.shield} ${facts.shield}`,
    text.skills[facts.skill],
    text.triggers[facts.trigger],
    facts.sentinel && text.sentinel,
  ];
  return (
    <div className="card-details">
      <h3>{facts.name}</h3>
      <small className="muted">
        {[facts.clanName, facts.raceName, facts.code, facts.rarity].join(" · ")}
      </small>
      <small>{traits.filter(Boolean).join(" · ")}</small>
      <Abilities facts={facts} />
    </div>
  );
}
