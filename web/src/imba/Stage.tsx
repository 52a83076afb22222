import type { ReactNode } from "react";
import { useName } from "./glossary";
import { Landscape } from "./Landscape";
import { useText } from "./messages";
import { usePlay } from "./play";
import { Row, type View } from "./schema";
import { STATS } from "./stats";

function latestSpell({ lastChange: [first], epoch }: View) {
  if (first?.kind.case !== "spellAppended") return undefined;
  const terms = first.kind.value.spell?.terms ?? [];
  const column = (row: Row) => terms.find((term) => term.row === row)?.column ?? 0;
  return { epoch, source: column(Row.SOURCE), path: column(Row.PATH) };
}

export function Masks(): ReactNode {
  const [{ view, limits }, text, name] = [usePlay(), useText(), useName()];
  return (
    <section aria-label={text.masks}>
      <h2 className="imba-label">{text.masks}</h2>
      {STATS.map(({ stat, field }) => (
        <p key={stat} className={`imba-figure ${field}`}>
          <span>{name("stat", stat)}</span>
          <b>{`${view.masks?.[field]} / ${limits.maskLayers}`}</b>
        </p>
      ))}
    </section>
  );
}

/** The road, the omen and the masks. */
export function Stage(): ReactNode {
  const [{ view, vitals, limits }, text] = [usePlay(), useText()];
  const masks = STATS.map(({ field }) => view.masks?.[field] ?? 0);
  const isOmen = view.outlook?.omen;
  return (
    <div className="imba-stage">
      <Landscape
        road={view.road}
        rank={vitals.rank}
        masks={masks}
        isStormy={isOmen || view.defence !== undefined}
        spell={latestSpell(view)}
      />
      <div className="imba-signposts">
        {view.road < limits.road ? <p>{text.road(view.road, limits.road)}</p> : <Masks />}
        {isOmen && <p className="imba-warning">↯ {text.omen}</p>}
      </div>
    </div>
  );
}
