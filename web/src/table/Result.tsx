import "./result.css";
import type { ReactNode } from "react";
import { useNavigate } from "react-router";
import { sleep } from "@/connection";
import { EconomyService } from "@/gen/croupier/v1/economy_pb";
import type { Settlement } from "@/gen/croupier/v1/ledger_pb";
import { type Outcome, SeatResult } from "@/gen/croupier/v1/match_pb";
import { client, reasonOf, useAction, useLoad } from "@/kit";
import { searchBehind, startSearch, useCallToTable } from "@/play/seating";
import { Button, classes, Dialog, ErrorNotice, LinkButton, Loading } from "@/ui";
import { useText } from "./messages";
import { Rewards } from "./Rewards";
import { useResultText } from "./resultMessages";
import { useScene } from "./scene";

const SETTLEMENT_POLL_MS = 700;

/** A match is paid a moment after it ends. */
async function awaitSettlement(
  matchId: string,
  signal: AbortSignal,
): Promise<Settlement | undefined> {
  while (!signal.aborted) {
    try {
      return (await client(EconomyService).getSettlement({ matchId }, { signal })).settlement;
    } catch (error) {
      if (reasonOf(error) !== "NOT_SETTLED") throw error;
      await sleep(SETTLEMENT_POLL_MS, signal);
    }
  }
  return undefined;
}

interface ResultProps {
  matchId: string;
  outcome: Outcome;
  /** Undefined for a spectator. */
  seat: number | undefined;
  onClose(): void;
}

export function Result({ matchId, outcome, seat, onClose }: ResultProps): ReactNode {
  const [text, { lobby }, { playerName }] = [useResultText(), useText(), useScene()];
  const navigate = useNavigate();
  const isPlayer = seat !== undefined;
  const settlement = useLoad(
    async (signal) => (isPlayer ? awaitSettlement(matchId, signal) : undefined),
    [matchId, isPlayer],
  );
  const search = searchBehind(matchId);
  const again = useAction(async () => {
    if (search) await startSearch(search);
    await navigate("/");
  });
  // Such as a tournament's next round.
  useCallToTable();

  const isTutorial = outcome.reason === "TUTORIAL_DONE";
  const result = outcome.results[seat ?? 0] ?? SeatResult.UNSPECIFIED;
  function title(): string {
    if (isTutorial) return text.tutorialDone;
    const isDecided = result === SeatResult.WIN || result === SeatResult.LOSS;
    if (isPlayer || !isDecided) return text.results[result];
    return text.wins(playerName(result === SeatResult.WIN ? 0 : 1));
  }

  const mayRepeat = search && !isTutorial;
  const actions = (
    <>
      {isPlayer && !isTutorial && settlement.data && (
        <LinkButton to={`/replay/${matchId}`}>{text.replay}</LinkButton>
      )}
      <LinkButton to="/" variant={mayRepeat ? undefined : "primary"}>
        {lobby}
      </LinkButton>
      {mayRepeat && (
        <Button
          variant="primary"
          busy={again.pending || settlement.loading}
          onClick={() => again.run()}
        >
          {text.playAgain}
        </Button>
      )}
    </>
  );
  const className = classes("table-result", isPlayer && result === SeatResult.LOSS && "lost");
  return (
    <Dialog title={title()} {...{ className, actions, onClose }}>
      <p className="muted">{text.reasons[outcome.reason] ?? outcome.reason}</p>
      {isPlayer && settlement.loading && <Loading label={text.counting} />}
      <ErrorNotice error={settlement.error} onRetry={settlement.reload} />
      {settlement.data && !isTutorial && <Rewards settlement={settlement.data} />}
    </Dialog>
  );
}
