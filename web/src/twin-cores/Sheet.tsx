import type { ReactNode } from "react";
import { type Contribution, Origin, type View } from "@/gen/croupier/twin_cores/v1/view_pb";
import { useLang } from "@/kit";
import { useText } from "./messages";
import { Effects } from "./wording";

/** Each contribution to the stats, with its origin. */
export function Sheet({ view }: { view: View }): ReactNode {
  const [text, lang] = [useText(), useLang()];
  const contributions = view.sheet?.contributions ?? [];
  const nameOf = (id: string): string | undefined =>
    view.slots.find(({ law }) => law?.id === id)?.law?.name?.[lang];
  const endsOf = ({ bridge }: Contribution): string =>
    bridge ? `${nameOf(bridge.realLaw)} ↔ ${nameOf(bridge.fantasyLaw)}` : "";
  return (
    <aside className="twin-sheet" aria-label={text.sheet}>
      <h2>{text.sheet}</h2>
      {contributions.length === 0 && <p className="muted">{text.emptySheet}</p>}
      <ul className="plain-list">
        {contributions.map((contribution) => {
          const { origin, name, effects } = contribution;
          return (
            <li key={`${name?.en} ${endsOf(contribution)}`} data-bonus={origin !== Origin.LAW}>
              <span>
                <b>{name?.[lang]}</b>
                <small className="muted">{endsOf(contribution)}</small>
              </span>
              <Effects effects={effects} />
            </li>
          );
        })}
      </ul>
    </aside>
  );
}
