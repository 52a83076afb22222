import { Save, Swords, Undo2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { type Catalogue, VANGUARD } from "@/cards";
import { asText, countOf, tidy } from "@/decks/lines";
import { useVerdict } from "@/decks/service";
import { UnsavedGuard } from "@/decks/UnsavedGuard";
import { Workbench } from "@/decks/Workbench";
import { type DraftRun, DraftService, type GetDraftRunResponse } from "@/gen/croupier/v1/draft_pb";
import { LobbyService } from "@/gen/croupier/v1/lobby_pb";
import { client, toast, useAction, useQueue } from "@/kit";
import { Milestones } from "@/progress/Milestones";
import { Button, ConfirmDialog, LinkButton, Notice, Panel } from "@/ui";
import { useText } from "./messages";

const drafts = client(DraftService);

async function draftQueue(): Promise<string> {
  const { queues } = await client(LobbyService).listQueues({});
  return queues.find(({ stakes }) => stakes === "draft")?.name ?? "draft";
}

function FindMatch(): ReactNode {
  const [text, queue] = [useText(), useQueue(VANGUARD)];
  const join = useAction(async () => queue.join(await draftQueue()));
  const leave = useAction(queue.leave);
  const { engagement } = queue;
  if (engagement?.matchId) {
    return (
      <LinkButton variant="primary" to={`/match/${engagement.matchId}`}>
        {text.toMatch}
      </LinkButton>
    );
  }
  if (engagement && !engagement.tournamentId) {
    return (
      <Notice tone="gold">
        <span className="spinner" />
        {text.searching}
        <Button small busy={leave.pending} onClick={() => leave.run()}>
          {text.stop}
        </Button>
      </Notice>
    );
  }
  return (
    <Button variant="primary" icon={Swords} busy={join.pending} onClick={() => join.run()}>
      {text.find}
    </Button>
  );
}

interface RunProps {
  run: DraftRun;
  terms: GetDraftRunResponse;
  catalogue: Catalogue;
  reload(): void;
}

export function Run({ run, terms: { format, prizes }, catalogue, reload }: RunProps): ReactNode {
  const text = useText();
  const [lines, setLines] = useState(tidy(run.deck));
  const [isRetiring, setRetiring] = useState(false);
  const verdict = useVerdict(asText(lines), format);
  const isChanged = asText(lines) !== asText(tidy(run.deck));
  const supply = (code: string): number =>
    countOf(run.basics, code) > 0 ? Infinity : countOf(run.pool, code);
  const pool = catalogue.cards.filter(({ code }) => supply(code) > 0);
  const save = useAction(async () => {
    await drafts.setDraftDeck({ deck: lines });
    toast(text.saved, "good");
    reload();
  });

  const actions = isChanged ? (
    <>
      <Button icon={Undo2} onClick={() => setLines(tidy(run.deck))}>
        {text.undo}
      </Button>
      <Button
        variant="primary"
        icon={Save}
        disabled={!verdict.data?.legal}
        busy={save.pending}
        onClick={() => save.run()}
      >
        {text.saveDeck}
      </Button>
    </>
  ) : (
    <>
      <Button variant="quiet" onClick={() => setRetiring(true)}>
        {text.retire}
      </Button>
      <FindMatch />
    </>
  );
  return (
    <>
      <Panel
        title={`${text.yourRun}: ${text.wins(run.wins)}, ${text.losses(run.losses)}`}
        actions={actions}
      >
        <progress aria-label={text.yourRun} value={run.wins} max={Number(prizes.at(-1)?.at ?? 1)} />
        <Milestones
          label={text.prizes}
          goals={prizes}
          reached={prizes.filter(({ at }) => at <= run.wins).length}
          title={({ at }) => text.wins(at)}
        />
      </Panel>
      <Workbench {...{ lines, format, verdict, catalogue, pool, supply }} onChange={setLines} />
      {isChanged && <UnsavedGuard />}
      {isRetiring && (
        <ConfirmDialog
          danger
          title={text.retireTitle}
          confirm={text.retire}
          onConfirm={() => drafts.retireDraftRun({}).then(reload)}
          onClose={() => setRetiring(false)}
        >
          <p>{text.retireHint}</p>
        </ConfirmDialog>
      )}
    </>
  );
}
