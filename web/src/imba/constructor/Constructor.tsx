import { type ReactNode, useState } from "react";
import { Button, classes } from "@/ui";
import { usePanelKeys } from "../keyboard";
import { legal, usePlay } from "../play";
import type { Constructor as Building } from "../schema";
import { LawNotes, Synergies } from "./Law";
import { useConstructorText } from "./messages";
import { Gauges, Phrase, Ruling } from "./Projection";
import { Rows } from "./Rows";
import { Templates } from "./Templates";
import "./constructor.css";

export function Constructor({ building }: { building: Building }): ReactNode {
  const [{ view, vitals, limits, prompt, send }, text] = [usePlay(), useConstructorText()];
  const [areTemplatesOpen, setTemplatesOpen] = useState(false);
  const keys = usePanelKeys();
  const { law, draft, meters, verdict } = building;
  if (!law || !draft || !meters) return null;

  // They stay within reach while the phrase is incomplete, and the server then says what is missing.
  const readiness = { disabled: !prompt, "aria-disabled": legal(prompt, "confirm").length === 0 };
  return (
    <section
      className="imba-panel imba-constructor"
      role="dialog"
      aria-label={text.title(law.tier)}
      {...keys}
    >
      <header className="row spread">
        <h2>{text.title(law.tier)}</h2>
        <span className={vitals.holds > 0 ? "imba-warning" : "muted"}>
          {text.holds(vitals.holds, limits.holds)}
        </span>
      </header>
      <LawNotes law={law} />
      <div className={classes("imba-workbench", law.offers.length < 5 && "roomy")}>
        <Rows {...{ law, draft, verdict }} />
        <Synergies {...{ law, meters }} />
        <Phrase draft={draft} />
      </div>
      <Gauges meters={meters} />
      <Ruling verdict={verdict} />
      <footer className="row">
        <Button variant="quiet" disabled={!prompt} onClick={() => setTemplatesOpen(true)}>
          {text.templates}
        </Button>
        <Button data-after-rows {...readiness} onClick={() => send({ case: "preview", value: {} })}>
          {text.check}
        </Button>
        <Button
          variant="primary"
          {...readiness}
          onClick={() => send({ case: "confirm", value: { head: view.head } })}
        >
          {text.confirm}
        </Button>
      </footer>
      {areTemplatesOpen && <Templates onClose={() => setTemplatesOpen(false)} />}
    </section>
  );
}
