/** The Raven on the left, and the World on the right. Both stay in sight whatever is being decided. */

import type { ReactNode } from "react";
import { classes } from "@/ui";
import { Delta, type Vital } from "./Change";
import { useName } from "./glossary";
import { Globe, RavenPortrait } from "./Landscape";
import { useText } from "./messages";
import { usePlay } from "./play";
import { Masks } from "./Stage";
import { Phase } from "./schema";

const MEMORY = { X: "memoryX", Y: "memoryY", Z: "memoryZ", W: "memoryW" } as const;
const MOTIFS = ["mind", "heart", "courage", "home"] as const;

function Figure({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <p className="imba-figure">
      <span>{label}</span>
      <b>{children}</b>
    </p>
  );
}

interface GaugeProps {
  vital: Vital;
  label?: string;
  /** With it, the figure has a bar. */
  max?: number;
}

function Gauge({ vital, label, max }: GaugeProps): ReactNode {
  const [{ view, vitals }, text] = [usePlay(), useText()];
  const by = view.lastChange.reduce((sum, { change }) => sum + (change?.[vital] ?? 0), 0);
  const title = label ?? text.vitals[vital];
  return (
    <div className={classes("imba-gauge", vital)}>
      <Figure label={title}>
        <Delta vital={vital} by={by} /> {vitals[vital]}
        {max !== undefined && <small> / {max}</small>}
      </Figure>
      {max !== undefined && <progress aria-label={title} value={vitals[vital]} max={max} />}
    </div>
  );
}

export function RavenSide(): ReactNode {
  const [{ view, vitals, limits }, text, name] = [usePlay(), useText(), useName()];
  return (
    <section className="imba-panel imba-side raven" aria-label={text.raven}>
      <header>
        <RavenPortrait />
        <h2>{text.raven}</h2>
        <p className="muted">{name("ravenForm", view.ravenForm)}</p>
      </header>
      <Gauge vital="ravenLife" label={text.life} max={limits.life} />
      <div>
        <Gauge vital="rank" />
        <p className="imba-rank" title={view.rankName}>
          {view.rankName}
        </p>
      </div>
      <Gauge vital="guard" max={limits.guard} />
      <Gauge vital="tension" />
      <h3 className="imba-label">{text.memory}</h3>
      <div className="imba-tiles">
        {Object.entries(MEMORY).map(([axis, vital]) => (
          <Figure key={axis} label={axis}>
            {vitals[vital]}
          </Figure>
        ))}
      </div>
      <h3 className="imba-label">{text.finales}</h3>
      <div className="imba-tiles">
        {MOTIFS.map((motif) => (
          <Figure key={motif} label={text.motifs[motif]}>
            {view.deeds?.[motif]}
          </Figure>
        ))}
      </div>
      <div>
        {view.finales.map(({ ending, score, open }) => (
          <Figure key={ending} label={name("ending", ending)}>
            {open && <small>{text.open}</small>} {score}
          </Figure>
        ))}
      </div>
    </section>
  );
}

export function WorldSide(): ReactNode {
  const [{ view, vitals, limits }, text, name] = [usePlay(), useText(), useName()];
  const { outlook, equipped } = view;
  return (
    <section className="imba-panel imba-side world" aria-label={text.world}>
      <header>
        <Globe life={vitals.worldLife / limits.life} isShielded={vitals.shield > 0} />
        <h2>{text.world}</h2>
        <p className="muted">
          <span className="visually-hidden">{text.lastAnswer}: </span>
          {name("answer", outlook?.lastAnswer ?? 0) || "—"}
        </p>
      </header>
      <Gauge vital="worldLife" label={text.life} max={vitals.worldLifeMax} />
      <Gauge vital="shield" />
      <Gauge vital="reserve" max={limits.reserve} />
      <Gauge vital="load" max={limits.overload} />
      {outlook?.overloadWarning && <p className="imba-warning">⌁ {text.overloadWarning}</p>}
      <div className="imba-gauge balance">
        <Figure label={text.balance}>{view.balance}</Figure>
        <progress aria-label={text.balance} value={view.balance} max={limits.life} />
        <small className="muted">{text.balanceHint}</small>
      </div>
      {equipped.length > 0 && (
        <>
          <h3 className="imba-label">{text.protocols}</h3>
          <p>{equipped.map((protocol) => name("protocol", protocol)).join(", ")}</p>
        </>
      )}
      {outlook?.nextAnswer ? (
        <Figure label={text.nextAnswer}>{name("answer", outlook.nextAnswer)}</Figure>
      ) : null}
      {outlook?.cutoff !== undefined && <Figure label={text.cutoff}>{outlook.cutoff}</Figure>}
      {view.phase === Phase.BUILDING && view.road === limits.road && <Masks />}
      <p className="imba-keys muted">{text.keys}</p>
    </section>
  );
}
