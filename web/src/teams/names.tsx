import { Crown, Flame, Leaf, type LucideIcon, Moon, Shield, Star, Sword, Zap } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router";
import "./teams.css";

const EMBLEMS: Record<string, [LucideIcon, colour: string]> = {
  shield: [Shield, "#7cbcff"],
  sword: [Sword, "#c9d3d0"],
  flame: [Flame, "#ff8f5e"],
  star: [Star, "#ffd86b"],
  moon: [Moon, "#b9a2ff"],
  crown: [Crown, "#e6bb5c"],
  bolt: [Zap, "#6be3e8"],
  leaf: [Leaf, "#5fd39a"],
};

export function Emblem({ icon }: { icon: string }): ReactNode {
  const [Icon, color] = EMBLEMS[icon] ?? [Shield, "var(--muted)"];
  return (
    <span className="team-emblem" style={{ color }}>
      <Icon aria-hidden />
    </span>
  );
}

interface TeamLinkProps {
  teamId: string;
  name?: string;
  tag?: string;
  icon?: string;
}

export function TeamLink({ teamId, name, tag, icon = "" }: TeamLinkProps): ReactNode {
  return (
    <Link className="team-link" to={`/teams/${teamId}`}>
      <Emblem icon={icon} />
      <span>
        <span className="muted">[{tag}]</span> {name}
      </span>
    </Link>
  );
}
