import {
  Anchor,
  Bone,
  Bug,
  Cog,
  Eye,
  Flame,
  Footprints,
  type LucideIcon,
  Moon,
  Skull,
  Sparkle,
  Sword,
} from "lucide-react";

export interface ClanLook {
  colour: string;
  emblem: LucideIcon;
}

const CLANS: Record<string, ClanLook> = {
  dark_irregulars: { colour: "#a565e8", emblem: Skull },
  granblue: { colour: "#2fb3c4", emblem: Anchor },
  kagero: { colour: "#ec5540", emblem: Flame },
  megacolony: { colour: "#6db83f", emblem: Bug },
  nova_grappler: { colour: "#ee8f2b", emblem: Cog },
  nubatama: { colour: "#7d86b8", emblem: Moon },
  oracle_think_tank: { colour: "#dcc04a", emblem: Eye },
  royal_paladin: { colour: "#4b8df0", emblem: Sword },
  spike_brothers: { colour: "#e25c9e", emblem: Footprints },
  tachikaze: { colour: "#b58455", emblem: Bone },
};

/** A clan that newer content adds gets a plain look. */
export function clanLook(clan: string): ClanLook {
  return CLANS[clan] ?? { colour: "#8fa39d", emblem: Sparkle };
}
