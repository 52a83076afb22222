import type { LucideIcon } from "lucide-react";
import type { ComponentType } from "react";
import type { Role } from "@/gen/croupier/v1/account_pb";
import type { Localized } from "./language";

/** Such as `() => import("./Shop")`, of a file whose default export is a component. */
export type LazyComponent = () => Promise<{ default: ComponentType }>;

export interface AreaRoute {
  /** In React Router's syntax, such as "/decks/:id" or "/admin/*". */
  path: string;
  page: LazyComponent;
  /** "shell" by default. "full" gives the page the whole window; "bare" also opens no stream. */
  layout?: "shell" | "full" | "bare";
  /** A signed-in user by default. */
  access?: Role | "anyone";
}

export type NavigationGroup = "play" | "cards" | "compete" | "community" | "staff" | "account";

export interface NavigationEntry {
  to: string;
  label: Localized;
  icon: LucideIcon;
  group: NavigationGroup;
  /** Lower comes first in its group. */
  order: number;
  role?: Role;
}

/** A tile on the Games page. */
export interface GameEntry {
  /** As the server names the game. */
  id: string;
  to: string;
  title: Localized;
  blurb: Localized;
  icon: LucideIcon;
  /** The tile's accent, as a CSS colour. */
  colour: string;
}

/** What `src/NAME/area.ts` exports by default. The shell finds every such file. */
export interface Area {
  routes: AreaRoute[];
  navigation?: NavigationEntry[];
  game?: GameEntry;
  /** Shown in the shell's header while the user is signed in. */
  header?: LazyComponent;
}

export function defineArea(area: Area): Area {
  return area;
}
