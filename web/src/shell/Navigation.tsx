import { Gamepad2 } from "lucide-react";
import type { ReactNode } from "react";
import { Link, useLocation } from "react-router";
import {
  hasRole,
  type NavigationEntry,
  type NavigationGroup,
  useLang,
  useOptionalAccount,
} from "@/kit";
import { areas } from "./areas";
import { useText } from "./messages";

const GROUPS: NavigationGroup[] = ["play", "cards", "compete", "community", "account", "staff"];

const entries = areas.flatMap((area) => area.navigation ?? []).sort((a, b) => a.order - b.order);

/** The longest address that the path lies under, so that "/decks/public" does not light up "/decks". */
function currentEntry(path: string): NavigationEntry | undefined {
  const above = entries.filter(({ to }) => path === to || path.startsWith(`${to}/`));
  return above.sort((a, b) => b.to.length - a.to.length)[0];
}

export function Navigation(): ReactNode {
  const [text, lang, account] = [useText(), useLang(), useOptionalAccount()];
  const { pathname } = useLocation();
  const current = currentEntry(pathname);
  const allowed = entries.filter(({ role }) => hasRole(account, role));
  return (
    <nav aria-label={text.menu}>
      <Link to="/games" aria-current={pathname === "/games" ? "page" : undefined}>
        <Gamepad2 aria-hidden />
        {text.games}
      </Link>
      {GROUPS.filter((group) => allowed.some((entry) => entry.group === group)).map((group) => (
        <section key={group}>
          <h2>{text.groups[group]}</h2>
          {allowed
            .filter((entry) => entry.group === group)
            .map(({ to, label, icon: Icon }) => (
              <Link key={to} to={to} aria-current={to === current?.to ? "page" : undefined}>
                <Icon aria-hidden />
                {label[lang]}
              </Link>
            ))}
        </section>
      ))}
    </nav>
  );
}
