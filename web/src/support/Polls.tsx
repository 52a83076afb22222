import { Vote } from "lucide-react";
import { type ReactNode, useState } from "react";
import { BalanceService, type Poll } from "@/gen/croupier/v1/balance_pb";
import { client, useAction, usePages } from "@/kit";
import { Empty, Page, Paged } from "@/ui";
import { useText } from "./messages";
import { PollResults } from "./PollResults";

const balance = client(BalanceService);

function Ballot({ listed }: { listed: Poll }): ReactNode {
  const [voted, setVoted] = useState<Poll>();
  const vote = useAction(async (choice: number) => {
    setVoted((await balance.castVote({ pollId: listed.pollId, choice })).poll);
  });
  return <PollResults poll={voted ?? listed} onVote={vote.run} />;
}

export default function Polls(): ReactNode {
  const text = useText();
  const polls = usePages(async (pageToken) => {
    const { polls: items, nextPageToken } = await balance.listPolls({ pageToken });
    return { items, nextPageToken };
  }, []);
  return (
    <Page title={text.polls} lead={text.pollsLead}>
      <div className="stack support-narrow">
        <Paged pages={polls} empty={<Empty title={text.noPolls} icon={Vote} />}>
          {(items) => items.map((poll) => <Ballot key={poll.pollId} listed={poll} />)}
        </Paged>
      </div>
    </Page>
  );
}
