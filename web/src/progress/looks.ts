import {
  Anvil,
  Bell,
  BookOpen,
  Crown,
  Drum,
  Feather,
  Flame,
  Frame,
  Gem,
  Gift,
  Laugh,
  type LucideIcon,
  Meh,
  Shield,
  ShieldCheck,
  Shuffle,
  Sparkles,
  Swords,
  Waves,
} from "lucide-react";

export interface CosmeticLook {
  icon: LucideIcon;
  colour: string;
}

/** The server has only a cosmetic's id, slot and name. */
const LOOKS: Record<string, CosmeticLook> = {
  back_master: { icon: Crown, colour: "#e0564a" },
  back_veteran: { icon: Shield, colour: "#b58455" },
  back_archive: { icon: BookOpen, colour: "#4fb08a" },
  back_prism: { icon: Gem, colour: "#c08cff" },
  avatar_squire: { icon: Swords, colour: "#4b8df0" },
  avatar_whelp: { icon: Flame, colour: "#ec5540" },
  avatar_smith: { icon: Anvil, colour: "#ee8f2b" },
  frame_bronze: { icon: Frame, colour: "#c98a52" },
  frame_silver: { icon: Frame, colour: "#c3ced6" },
  frame_gold: { icon: Frame, colour: "#e6bb5c" },
  emotes_cheerful: { icon: Laugh, colour: "#ffd84d" },
  emotes_stoic: { icon: Meh, colour: "#8fb3c9" },
  field_aurora: { icon: Waves, colour: "#5fd3b8" },
  field_embers: { icon: Sparkles, colour: "#ff8a4d" },
  title_master: { icon: Crown, colour: "#e0564a" },
  title_legend: { icon: Feather, colour: "#e6bb5c" },
  title_untouched: { icon: ShieldCheck, colour: "#7cbcff" },
  title_drafter: { icon: Shuffle, colour: "#6db83f" },
  sounds_chimes: { icon: Bell, colour: "#a9d8ff" },
  sounds_drums: { icon: Drum, colour: "#d9774a" },
};

/** One that newer content adds gets a plain look. */
export function cosmeticLook(id: string): CosmeticLook {
  return LOOKS[id] ?? { icon: Gift, colour: "#8fa39d" };
}
