import type { ReactNode } from "react";
import { Amounts } from "@/economy/Amounts";
import { useText as useEconomyText } from "@/economy/messages";
import { type Settlement, Unpaid } from "@/gen/croupier/v1/ledger_pb";
import { ProgressService } from "@/gen/croupier/v1/progress_pb";
import { client, useLoad } from "@/kit";
import { RankBadge } from "@/ladder/RankBadge";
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
  const [text, { kinds }] = [useResultText(), useEconomyText()];
  const { unpaid, payments, rankBefore, rankAfter } = settlement;
  return (
    <section className="table-rewards" aria-label={text.rewards}>
      {unpaid !== Unpaid.UNSPECIFIED && <p>{text.unpaid[unpaid]}</p>}
      <dl>
        {payments.map(({ id, kind, changes }) => (
          <div key={id}>
            <dt>{kinds[kind] ?? kind}</dt>
            <dd>
              <Amounts amounts={changes} signed />
            </dd>
          </div>
        ))}
        {rankBefore && rankAfter && (
          <div>
            <dt>{text.rank(rankAfter.totalStars - rankBefore.totalStars)}</dt>
            <dd>
              <RankBadge rank={rankAfter} />
            </dd>
          </div>
        )}
        {unpaid === Unpaid.UNSPECIFIED && <NextQuest />}
      </dl>
    </section>
  );
}
