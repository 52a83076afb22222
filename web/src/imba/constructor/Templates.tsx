import type { ReactNode } from "react";
import { Button, Dialog } from "@/ui";
import { legal, usePlay } from "../play";
import { SpellName } from "../Records";
import { useConstructorText } from "./messages";

export function Templates({ onClose }: { onClose(): void }): ReactNode {
  const [{ view, prompt, send }, text] = [usePlay(), useConstructorText()];
  const templates = [...(view.chronicle?.templates.entries() ?? [])];
  const saver = (label: string, slot?: number) => (
    <Button
      small={slot !== undefined}
      disabled={!legal(prompt, "saveTemplate").some((save) => save.slot === slot)}
      onClick={() => send({ case: "saveTemplate", value: { slot } })}
    >
      {label}
    </Button>
  );
  const load = (slot: number) => send({ case: "loadTemplate", value: { slot } }).then(onClose);
  return (
    <Dialog wide title={text.templates} onClose={onClose} actions={saver(text.save)}>
      <p className="muted">{text.templatesHint}</p>
      {templates.map(([slot, template]) => (
        <div key={slot} className="row spread">
          <SpellName spell={template} />
          <div className="row">
            <Button small onClick={() => load(slot)}>
              {text.use}
            </Button>
            {saver(text.replace, slot)}
          </div>
        </div>
      ))}
    </Dialog>
  );
}
