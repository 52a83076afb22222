import { Check, Lightbulb, Lock, X } from "lucide-react";
import type { ReactNode } from "react";
import type { Condition } from "@/gen/croupier/twin_cores/v1/law_pb";
import type { View } from "@/gen/croupier/twin_cores/v1/view_pb";
import { useAction } from "@/kit";
import { Button } from "@/ui";
import { STATS } from "./game";
import { useText } from "./messages";
import type { Changes } from "./useChanges";
import { describeLock } from "./wording";

interface TrialButtonProps {
  changes: Changes;
  passes: boolean;
  children: string;
}

function TrialButton({ changes, passes, children }: TrialButtonProps): ReactNode {
  const attempt = useAction(() => changes.send({ case: "attemptTrial", value: {} }));
  return (
    <Button
      variant={passes ? "primary" : undefined}
      busy={attempt.pending}
      onClick={() => attempt.run()}
    >
      {children}
    </Button>
  );
}

export function FeatureLock({ lock, changes }: { lock: Condition; changes: Changes }): ReactNode {
  const text = useText();
  return (
    <div className="twin-feature-lock">
      <Lock aria-hidden />
      <strong>{text.featureLocked}</strong>
      <p className="muted">{describeLock(text, lock)}</p>
      <TrialButton changes={changes} passes>
        {text.firstTrial}
      </TrialButton>
    </div>
  );
}

function StatTiles({ view }: { view: View }): ReactNode {
  const text = useText();
  return (
    <dl className="twin-stats" aria-label={text.stats}>
      {[...STATS].map(([stat, name]) => {
        const demand = view.nextTrial?.demands.find((candidate) => candidate.stat === stat);
        return (
          <div key={stat} data-stat={name} data-met={demand && demand.shortfall === 0}>
            <dt title={text.stat[name]}>
              <span aria-hidden>{text.statShort[name]}</span>
              <span className="visually-hidden">{text.stat[name]}</span>
            </dt>
            <dd>
              <b>{view.sheet?.stats?.[name]}</b>
              {demand && (
                <small title={text.mark(demand.mark)}>
                  {demand.shortfall === 0 ? <Check aria-hidden /> : <span aria-hidden>≥</span>}
                  <span aria-hidden>{demand.mark}</span>
                  <span className="visually-hidden">{text.mark(demand.mark)}</span>
                </small>
              )}
            </dd>
          </div>
        );
      })}
    </dl>
  );
}

interface ProgressProps {
  view: View;
  trialPasses: boolean;
  changes: Changes;
}

/** What lies under the cores while no slot is selected: the level, the stats and the hint. */
export function Progress({ view, trialPasses, changes }: ProgressProps): ReactNode {
  const text = useText();
  const [hint] = view.hints;
  const dismiss = (): void => void changes.send({ case: "dismissHint", value: { hint } });
  return (
    <section className="twin-progress">
      <header className="row spread">
        <h2>{text.level(view.level)}</h2>
        {!view.nextTrial && <span className="muted">{text.topLevel}</span>}
        {view.nextTrial && !view.featureLock && (
          <TrialButton changes={changes} passes={trialPasses}>
            {text.trial}
          </TrialButton>
        )}
      </header>
      <StatTiles view={view} />
      {hint !== undefined && (
        <p className="twin-hint">
          <Lightbulb aria-hidden />
          <span>{text.hint[hint]}</span>
          <Button variant="quiet" small icon={X} aria-label={text.closeHint} onClick={dismiss} />
        </p>
      )}
    </section>
  );
}
