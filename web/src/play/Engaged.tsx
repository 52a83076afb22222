import type { ReactNode } from "react";
import { type Engagement, LobbyService } from "@/gen/croupier/v1/lobby_pb";
import { client, minutesAndSeconds, useAction, useServerTime } from "@/kit";
import { Button, LinkButton, Notice, useCommonText } from "@/ui";
import { useText } from "./messages";

interface EngagedProps {
  engagement: Engagement;
  join(queue: string): Promise<unknown>;
}

function Searching({ engagement, join }: EngagedProps): ReactNode {
  const [text, common, now] = [useText(), useCommonText(), useServerTime()];
  const { queue, queuedAtMs, suggestedQueue } = engagement;
  const leave = useAction(async (next?: string) => {
    await client(LobbyService).leaveQueue({ queue });
    if (next) await join(next);
  });
  return (
    <Notice tone="gold">
      <span className="spinner" />
      <strong className="play-grow">{text.searching(text.queues[queue] ?? queue)}</strong>
      <span className="numeric" aria-hidden>
        {minutesAndSeconds(now - Number(queuedAtMs))}
      </span>
      {suggestedQueue && (
        <Button busy={leave.pending} onClick={() => leave.run(suggestedQueue)}>
          {text.busier(text.queues[suggestedQueue] ?? suggestedQueue)}
        </Button>
      )}
      <Button busy={leave.pending} onClick={() => leave.run()}>
        {common.cancel}
      </Button>
    </Notice>
  );
}

/** What keeps the user from starting another match: a match, a tournament or a queue. */
export function Engaged(props: EngagedProps): ReactNode {
  const text = useText();
  const { matchId, tournamentId } = props.engagement;
  if (!matchId && !tournamentId) return <Searching {...props} />;
  return (
    <Notice tone="gold">
      <strong className="play-grow">{matchId ? text.inMatch : text.inTournament}</strong>
      <LinkButton
        variant="primary"
        to={matchId ? `/match/${matchId}` : `/tournaments/${tournamentId}`}
      >
        {matchId ? text.toMatch : text.toTournament}
      </LinkButton>
    </Notice>
  );
}
