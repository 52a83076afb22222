import type { ReactNode } from "react";
import type { Achievement } from "@/gen/croupier/v1/progress_pb";
import { useLang, useLoad } from "@/kit";
import { Loaded } from "@/ui";
import { ProgressPage, progress, Task } from "./Frame";
import { useText } from "./messages";

/** With its next step, or else its last. */
function AchievementTask({ name, count, steps, stepsDone }: Achievement): ReactNode {
  const text = useText();
  const index = Math.min(stepsDone, steps.length - 1);
  const { at = 0n, prize = [] } = steps[index] ?? {};
  const note = steps.length > 1 ? text.step(index + 1, steps.length) : undefined;
  return <Task {...{ name, prize, note }} count={Number(count)} needed={Number(at)} />;
}

export default function Achievements(): ReactNode {
  const [text, lang] = [useText(), useLang()];
  const list = useLoad(() => progress.listAchievements({ lang }), [lang]);
  return (
    <ProgressPage>
      <Loaded load={list}>
        {({ achievements, hidden }) => {
          const done = achievements.reduce((sum, { stepsDone }) => sum + stepsDone, 0);
          return (
            <>
              <p className="muted">
                {text.earned(done, achievements.flatMap(({ steps }) => steps).length)}{" "}
                {hidden > 0 && text.hidden(hidden)}
              </p>
              <ul className="plain-list grid" aria-label={text.achievements}>
                {achievements.map((achievement) => (
                  <AchievementTask key={achievement.id} {...achievement} />
                ))}
              </ul>
            </>
          );
        }}
      </Loaded>
    </ProgressPage>
  );
}
