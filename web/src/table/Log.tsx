import { memo, type ReactNode, useContext } from "react";
import { useCardText } from "@/cards";
import type { Status, Trigger } from "@/gen/croupier/vanguard/v1/card_pb";
import type { EmoteId } from "@/gen/croupier/vanguard/v1/intent_pb";
import { signed } from "@/kit";
import { classes } from "@/ui";
import type { Line } from "./chronicle";
import { useLogText } from "./logMessages";
import { useText } from "./messages";
import { useScene } from "./scene";
import { InspectContext } from "./TableCard";

type Change = { power: number; critical: number; status: number };

/** Such as "Power +5000". */
export function useDescribeChange(): (change: Change) => string {
  const [text, cardText] = [useText(), useCardText()];
  return ({ power, critical, status }) => {
    if (status) return text.statuses[status as Status];
    return critical
      ? `${cardText.critical} ${signed(critical)}`
      : `${cardText.power} ${signed(power)}`;
  };
}

export function useTell(): (line: Line) => string {
  const [log, text, cardText] = [useLogText(), useText(), useCardText()];
  const [{ cardName, playerName }, describeChange] = [useScene(), useDescribeChange()];
  return (line) => {
    const [who, card] = [playerName(line.seat ?? 0), cardName(line.printing)];
    switch (line.kind) {
      case "turn":
      case "mulligan":
        return log[line.kind](who, line.value);
      case "trigger":
        return `${cardText.triggers[line.value as Trigger]}!`;
      case "emote":
        return `${who}: ${text.emotes[line.value as EmoteId]}`;
      case "attacks":
        return log.attacks(card, cardName(line.target), line.booster ? cardName(line.booster) : "");
      case "hits":
      case "misses":
        return log[line.kind](line.power, line.against);
      case "modified":
        return `${card}: ${describeChange(line)}`;
      case "lesson":
        return line.text;
      default:
        return log[line.kind](who, card);
    }
  };
}

const Entry = memo(function Entry({ line }: { line: Line }): ReactNode {
  const [tell, { nearSeat }, inspect] = [useTell(), useScene(), useContext(InspectContext)];
  const { seat, printing, kind } = line;
  return (
    <li
      className={classes(seat !== undefined && (seat === nearSeat ? "near" : "far"))}
      data-kind={kind}
      onPointerEnter={() => printing && inspect({ printing })}
    >
      {tell(line)}
    </li>
  );
});

export function Log({ lines }: { lines: Line[] }): ReactNode {
  const text = useText();
  return (
    <div className="table-log" role="log" aria-label={text.log}>
      <ol className="plain-list">
        {lines.map((line, index) => (
          <Entry key={index} line={line} />
        ))}
      </ol>
    </div>
  );
}
