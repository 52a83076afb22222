import { ArrowLeft, Info } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button, Dialog, LanguageSwitch, LinkButton } from "@/ui";
import { useText } from "./messages";

function Help({ onClose }: { onClose(): void }): ReactNode {
  const text = useText();
  return (
    <Dialog
      title={text.help}
      className="twin-popup twin-help"
      actions={<LanguageSwitch />}
      onClose={onClose}
    >
      <ul>
        {text.rules.map((rule) => (
          <li key={rule}>{rule}</li>
        ))}
      </ul>
      <h3>{text.keyboard}</h3>
      <dl>
        {text.keys.map(([key, job]) => (
          <div key={key}>
            <dt>
              <kbd>{key}</kbd>
            </dt>
            <dd>{job}</dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}

/** The top bar, and the grid in which the screen's parts lie. */
export function Frame({ children }: { children: ReactNode }): ReactNode {
  const text = useText();
  const [isHelpOpen, setHelpOpen] = useState(false);
  return (
    <main className="twin">
      <header className="twin-bar">
        <LinkButton to="/games" variant="quiet" icon={ArrowLeft} aria-label={text.back} />
        <h1>Twin Cores</h1>
        <Button
          variant="quiet"
          icon={Info}
          aria-label={text.help}
          onClick={() => setHelpOpen(true)}
        />
      </header>
      {children}
      {isHelpOpen && <Help onClose={() => setHelpOpen(false)} />}
    </main>
  );
}
