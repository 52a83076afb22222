import type { ReactNode } from "react";
import { Link } from "react-router";
import { useLang } from "@/kit";
import { Page } from "@/ui";
import { areas } from "./areas";
import { useText } from "./messages";

export const games = areas.flatMap((area) => area.game ?? []);

export function Games(): ReactNode {
  const [text, lang] = [useText(), useLang()];
  return (
    <Page title={text.games} lead={text.gamesLead}>
      <div className="grid">
        {games.map(({ id, to, title, blurb, icon: Icon, colour }) => (
          <Link key={id} to={to} className="panel game-tile" style={{ color: colour }}>
            <Icon aria-hidden />
            <h2>{title[lang]}</h2>
            <p className="muted">{blurb[lang]}</p>
          </Link>
        ))}
      </div>
    </Page>
  );
}
