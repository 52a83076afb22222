import type { ReactNode } from "react";
import { type Settlement, Unpaid } from "@/gen/croupier/v1/ledger_pb";
import { ProgressService } from "@/gen/croupier/v1/progress_pb";
import { client, useLoad } from "@/kit";
import { useResultText } from "./resultMessages";

function NextQuest(): ReactNode {
  const text = useResultText();
  const quests = useLoad(() => client(ProgressService).getProgress({}), []).data?.quests;
  const quest = quests?.find(({ played, needed }) => played < needed);
  if (!quest) return null;
  return (
    <div>
      <dt>{text.nextQuest}</dt>
      <dd>
        {text.questProgress(quest.played, quest.needed)}
        <progress max={quest.needed} value={quest.played} aria-hidden />
      </dd>
    </div>
  );
}

export function Rewards({ settlement }: { settlement: Settlement }): ReactNode {
  const text = useResultText();
  const { unpaid, payments, rankBefore, rankAfter } = settlement;
  return (
    <section className="table-rewards" aria-label={text.rewards}>
      {unpaid !== Unpaid.UNSPECIFIED && <p>{text.unpaid[unpaid]}</p>}
      <dl>
        {payments.map(({ id, kind, changes }) => (
          <div key={id}>
            <dt>{kind}</dt>
            <dd>{changes.map(({ asset, amount }) => `+${amount} ${asset}`).join(", ")}</dd>
          </div>
        ))}
        {rankBefore && rankAfter && (
          <div>
            <dt>{text.rank}</dt>
            <dd>{rankAfter.totalStars - rankBefore.totalStars} ★</dd>
          </div>
        )}
        {unpaid === Unpaid.UNSPECIFIED && <NextQuest />}
      </dl>
    </section>
  );
}
