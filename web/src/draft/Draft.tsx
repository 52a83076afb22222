import { Coins, Ticket } from "lucide-react";
import type { ReactNode } from "react";
import { useCatalogue } from "@/cards";
import { Purse } from "@/economy/Amounts";
import { useWallet } from "@/economy/service";
import { DraftService, type GetDraftRunResponse } from "@/gen/croupier/v1/draft_pb";
import { client, useAction, useKept, useLoad, useSession } from "@/kit";
import { Milestones } from "@/progress/Milestones";
import { Button, ErrorNotice, Loaded, Page, Panel } from "@/ui";
import { useText } from "./messages";
import { Run } from "./Run";

const drafts = client(DraftService);

function Entrance({ terms, reload }: { terms: GetDraftRunResponse; reload(): void }): ReactNode {
  const [text, wallet] = [useText(), useWallet()];
  const { gold = 0n, draftPasses = 0n } = wallet.data ?? {};
  const start = useAction((usePass: boolean) => drafts.startDraftRun({ usePass }).then(reload));
  return (
    <>
      <Panel title={text.howItWorks}>
        <ul>
          {text.rules.map((rule) => (
            <li key={rule}>{rule}</li>
          ))}
        </ul>
        <ErrorNotice error={wallet.error} onRetry={wallet.reload} />
        <Purse wallet={wallet.data} show={["gold", "draft_pass"]} />
        <div className="row">
          <Button
            variant="primary"
            icon={Coins}
            disabled={gold < terms.gold}
            busy={start.pending}
            onClick={() => start.run(false)}
          >
            {text.startFor(terms.gold)}
          </Button>
          <Button
            icon={Ticket}
            disabled={draftPasses === 0n}
            busy={start.pending}
            onClick={() => start.run(true)}
          >
            {text.startWithPass}
          </Button>
        </div>
      </Panel>
      <Panel title={text.prizes}>
        <Milestones
          label={text.prizes}
          goals={terms.prizes}
          reached={0}
          title={({ at }) => text.wins(at)}
        />
      </Panel>
    </>
  );
}

export default function Draft(): ReactNode {
  const [text, cards] = [useText(), useKept(useCatalogue())];
  // A match is counted for the run when it is settled.
  const lastSettled = useSession()?.lastSettlement?.matchId;
  const state = useKept(useLoad(() => drafts.getDraftRun({}), [lastSettled]));
  const { reload } = state;
  return (
    <Page title={text.title} lead={text.lead}>
      <Loaded load={state}>
        {(terms) => {
          const { run } = terms;
          if (!run) return <Entrance {...{ terms, reload }} />;
          return (
            <Loaded load={cards}>
              {(catalogue) => <Run key={run.runId} {...{ run, terms, catalogue, reload }} />}
            </Loaded>
          );
        }}
      </Loaded>
    </Page>
  );
}
