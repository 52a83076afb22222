import { Bot, GraduationCap, type LucideIcon, Mail, Swords, Trophy } from "lucide-react";
import type { ReactNode } from "react";
import type { Queue } from "@/gen/croupier/v1/lobby_pb";
import { Mode, OptionsSchema } from "@/gen/croupier/vanguard/v1/setup_pb";
import { unpack } from "@/kit";
import { useText } from "./messages";

export function modeOf(queue: Queue): Mode {
  return unpack(OptionsSchema, queue.options).mode;
}

const KINDS = ["ranked", "casual", "practice", "tutorial"] as const;
type Kind = (typeof KINDS)[number];

const LOOKS: Record<Kind | "invite", { icon: LucideIcon; colour: string }> = {
  ranked: { icon: Trophy, colour: "var(--gold)" },
  casual: { icon: Swords, colour: "var(--good)" },
  practice: { icon: Bot, colour: "var(--info)" },
  tutorial: { icon: GraduationCap, colour: "#c3a1ff" },
  invite: { icon: Mail, colour: "var(--bad)" },
};

/** A server may name its queues as it likes, so their kind comes from their settings. */
function kindOf(queue: Queue): Kind {
  if (modeOf(queue) === Mode.PRACTICE) return "practice";
  if (modeOf(queue) === Mode.TUTORIAL) return "tutorial";
  return queue.stakes === "ranked" ? "ranked" : "casual";
}

interface TileProps {
  kind: Kind | "invite";
  title: string;
  disabled: boolean;
  onClick(): void;
}

function Tile({ kind, title, ...rest }: TileProps): ReactNode {
  const { icon: Icon, colour } = LOOKS[kind];
  return (
    <button type="button" className="panel game-tile play-mode" style={{ color: colour }} {...rest}>
      <Icon aria-hidden />
      <strong>{title}</strong>
      <span className="muted">{useText().modes[kind]}</span>
    </button>
  );
}

interface ModesProps {
  queues: Queue[];
  disabled: boolean;
  onJoin(queue: string): void;
  onInvite(): void;
}

export function Modes({ queues, disabled, onJoin, onInvite }: ModesProps): ReactNode {
  const text = useText();
  const tiles = KINDS.flatMap((kind) =>
    queues.filter((queue) => kindOf(queue) === kind).map(({ name }) => ({ kind, name })),
  );
  return (
    <div className="grid">
      {tiles.map(({ kind, name }) => (
        <Tile
          key={name}
          {...{ kind, disabled }}
          title={text.queues[name] ?? name}
          onClick={() => onJoin(name)}
        />
      ))}
      <Tile kind="invite" title={text.inviteTitle} disabled={disabled} onClick={onInvite} />
    </div>
  );
}
