import type { ReactNode } from "react";
import type { BattlePass, GetProgressResponse, Quest } from "@/gen/croupier/v1/progress_pb";
import { useFormat, useKept, useLoad, useSession } from "@/kit";
import { Loaded, Panel } from "@/ui";
import { ProgressPage, progress, Task } from "./Frame";
import { Milestones } from "./Milestones";
import { useText } from "./messages";
import { useTimeUntil } from "./relative";

function QuestList({ quests }: { quests: Quest[] }): ReactNode {
  const [text, timeUntil] = [useText(), useTimeUntil()];
  return (
    <section className="stack" aria-label={text.quests}>
      <p className="muted">{text.questsHint}</p>
      <ul className="plain-list grid quests">
        {quests.map(({ id, played, needed, xp, resetsAtMs }) => (
          <Task
            key={id}
            name={text.playMatches(needed)}
            count={played}
            needed={needed}
            prize={[{ asset: "xp", amount: BigInt(xp) }]}
            note={text.resets(timeUntil(resetsAtMs))}
          />
        ))}
      </ul>
    </section>
  );
}

function Pass({
  pass: { xp, level, levels, nextLevel, endsAtMs },
}: {
  pass: BattlePass;
}): ReactNode {
  const [text, format, timeUntil] = [useText(), useFormat(), useTimeUntil()];
  const ceiling = nextLevel?.at ?? xp;
  // Beyond the last listed level, the bar runs from that level.
  const floor = levels[Math.min(level, levels.length) - 1]?.at ?? 0n;
  return (
    <Panel
      title={text.pass}
      actions={<small className="muted">{text.ends(timeUntil(endsAtMs))}</small>}
    >
      <div className="row spread">
        <strong className="progress-figure">{text.level(level)}</strong>
        <span>{text.toNext(format.number(ceiling - xp))}</span>
      </div>
      <progress aria-label={text.pass} value={Number(xp - floor)} max={Number(ceiling - floor)} />
      <Milestones
        label={text.pass}
        goals={levels}
        reached={level}
        title={(_, number) => text.level(number)}
      />
    </Panel>
  );
}

function Grades({ xp, grade, grades }: GetProgressResponse): ReactNode {
  const [text, format] = [useText(), useFormat()];
  return (
    <Panel title={text.grades}>
      <div className="row spread">
        <strong className="progress-figure">{text.grade(grade)}</strong>
        <span>{text.xp(format.number(xp))}</span>
      </div>
      <progress aria-label={text.grades} value={Number(xp)} max={Number(grades[grade]?.at ?? xp)} />
      <Milestones
        label={text.grades}
        goals={grades}
        reached={grade}
        title={(_, number) => text.grade(number)}
        note={({ at }) => text.xp(format.number(at))}
      />
    </Panel>
  );
}

export default function Quests(): ReactNode {
  const lastSettled = useSession()?.lastSettlement?.matchId;
  const state = useKept(useLoad(() => progress.getProgress({}), [lastSettled]));
  return (
    <ProgressPage>
      <Loaded load={state}>
        {(known) => (
          <>
            <QuestList quests={known.quests} />
            {known.pass && <Pass pass={known.pass} />}
            <Grades {...known} />
          </>
        )}
      </Loaded>
    </ProgressPage>
  );
}
