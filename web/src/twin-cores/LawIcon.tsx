import {
  Anchor,
  ArrowDownToLine,
  Atom,
  Bird,
  Box,
  ChevronsRight,
  Clover,
  Cog,
  Crosshair,
  Dice5,
  Dna,
  Droplet,
  Eye,
  Flame,
  Flower,
  Hammer,
  Heart,
  HeartPulse,
  Hexagon,
  Hourglass,
  InfinityIcon,
  type LucideIcon,
  Mountain,
  Orbit,
  Scroll,
  Search,
  Shield,
  ShieldPlus,
  Shuffle,
  Sigma,
  Snowflake,
  Sparkles,
  Swords,
  VenetianMask,
  Waves,
  Wind,
  Wrench,
  Zap,
} from "lucide-react";
import type { ReactNode } from "react";
import { type LawFace, Rarity } from "@/gen/croupier/twin_cores/v1/law_pb";

const ICONS: Record<string, LucideIcon> = {
  wrench: Wrench,
  box: Box,
  "heart-pulse": HeartPulse,
  "chevrons-right": ChevronsRight,
  search: Search,
  dice: Dice5,
  hammer: Hammer,
  anchor: Anchor,
  snowflake: Snowflake,
  "arrow-down": ArrowDownToLine,
  cog: Cog,
  shuffle: Shuffle,
  orbit: Orbit,
  waves: Waves,
  dna: Dna,
  atom: Atom,
  crosshair: Crosshair,
  sigma: Sigma,
  flame: Flame,
  shield: Shield,
  flower: Flower,
  wind: Wind,
  eye: Eye,
  clover: Clover,
  swords: Swords,
  mountain: Mountain,
  droplet: Droplet,
  zap: Zap,
  scroll: Scroll,
  mask: VenetianMask,
  heart: Heart,
  "shield-plus": ShieldPlus,
  bird: Bird,
  hourglass: Hourglass,
  sparkles: Sparkles,
  infinity: InfinityIcon,
};

/** Its colour is its school's, and the pips under it count its rarity. */
export function LawIcon({ law }: { law: LawFace }): ReactNode {
  const Icon = ICONS[law.icon] ?? Hexagon;
  return (
    <span className="twin-law" data-school={law.school} aria-hidden>
      <Icon />
      {law.rarity > Rarity.COMMON && <small>{"◆".repeat(law.rarity - Rarity.COMMON)}</small>}
    </span>
  );
}
