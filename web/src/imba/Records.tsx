/** What can be looked up during a run: the Chronicle, and the audit. */

import { type ReactNode, useState } from "react";
import { useLoad } from "@/kit";
import { Badge, Button, Dialog, Loaded } from "@/ui";
import { useName } from "./glossary";
import { useText } from "./messages";
import { expectReply, legal, usePlay, useSay, useTermNames } from "./play";
import { Recalled } from "./Story";
import { type Chronicle, DiscoverySchema, type Draft, Lexeme } from "./schema";

function Shelf(props: { title: string; hint?: string; children: ReactNode[] }): ReactNode {
  const text = useText();
  return (
    <section className="imba-shelf">
      <h3>{props.title}</h3>
      {props.hint && <p className="muted">{props.hint}</p>}
      <div className="row">
        {props.children.length > 0 ? props.children : <span className="muted">{text.none}</span>}
      </div>
    </section>
  );
}

export function ChronicleBook(props: { chronicle: Chronicle; onClose(): void }): ReactNode {
  const [{ catalogue, ask }, text, name, say] = [usePlay(), useText(), useName(), useSay()];
  const [reading, setReading] = useState<string>();
  const { discoveries, protocols, endings, storylets } = props.chronicle;
  const seen = catalogue.storylets.filter(({ id }) => storylets.includes(id));
  const badges = (kind: Parameters<typeof name>[0], values: number[]) =>
    values.map((value) => <Badge key={value}>{name(kind, value)}</Badge>);
  const marks = `${discoveries.length} / ${DiscoverySchema.values.length - 1}`;
  if (reading) return <Recalled id={reading} ask={ask} onClose={() => setReading(undefined)} />;
  return (
    <Dialog wide title={text.chronicle} onClose={props.onClose}>
      <Shelf title={`${text.discoveries} ${marks}`} hint={text.marksHint}>
        {badges("discovery", discoveries)}
      </Shelf>
      <Shelf title={text.protocols}>
        {protocols.map((protocol) => (
          <span key={protocol}>
            <Badge>{name("protocol", protocol)}</Badge> {name("protocolHint", protocol)}
          </span>
        ))}
      </Shelf>
      <Shelf title={text.endings}>{badges("ending", endings)}</Shelf>
      <Shelf title={`${text.storylets} ${seen.length} / ${catalogue.storylets.length}`}>
        {seen.map(({ id, title }) => (
          <Button key={id} small onClick={() => setReading(id)}>
            {say(title)}
          </Button>
        ))}
      </Shelf>
    </Dialog>
  );
}

export function SpellName({ spell }: { spell: Draft }): ReactNode {
  const names = useTermNames();
  const phrases = [spell.terms, spell.chained].filter((terms) => terms.length > 0).map(names);
  return `${spell.lexeme ? `${Lexeme[spell.lexeme]}: ` : ""}${phrases.join(" → ")}`;
}

export function AuditDrawer({ onClose }: { onClose(): void }): ReactNode {
  const [{ view, prompt, ask, send }, text] = [usePlay(), useText()];
  const load = useLoad(
    async () => expectReply("audit", await ask({ case: "audit", value: {} })),
    [view.audited, view.epoch],
  );
  return (
    <Dialog className="imba-drawer" title={text.audit} onClose={onClose}>
      <Loaded load={load}>
        {(audit) => (
          <>
            <dl>
              <dt>{text.epoch}</dt>
              <dd>{audit.epoch}</dd>
              <dt>{text.head}</dt>
              <dd>{audit.head}</dd>
              <dt>{text.versions}</dt>
              <dd>{`${audit.rulesVersion} · ${audit.contentVersion}`}</dd>
              <dt>{text.seed}</dt>
              <dd>{audit.seed || "—"}</dd>
            </dl>
            {!audit.seed && legal(prompt, "unseal").length > 0 && (
              <>
                <p className="muted">{text.unsealHint}</p>
                <Button onClick={() => send({ case: "unseal", value: {} })}>{text.unseal}</Button>
              </>
            )}
            <h3>{text.certificate}</h3>
            {audit.certificate.length === 0 && <p className="muted">{text.none}</p>}
            <ol>
              {[...audit.certificate.entries()].map(([place, spell]) => (
                <li key={place}>
                  <SpellName spell={spell} />
                </li>
              ))}
            </ol>
          </>
        )}
      </Loaded>
    </Dialog>
  );
}
