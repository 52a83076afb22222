import { type ReactNode, useEffect, useRef } from "react";
import type { GetTeamResponse } from "@/gen/croupier/v1/team_pb";
import { type TeamEvent, TeamEventKind } from "@/gen/croupier/v1/team_state_pb";
import { useFormat, usePages } from "@/kit";
import { Paged, Panel } from "@/ui";
import { teams } from "./api";
import { useLogText } from "./logMessages";
import { useText } from "./messages";

const PAGE_SIZE = 10;
const OF_A_TERRITORY = [TeamEventKind.TARGET_SET, TeamEventKind.TERRITORY_WON];

interface LogProps {
  seen: GetTeamResponse;
  territoryName(id: string): string;
}

export function Log({ seen, territoryName }: LogProps): ReactNode {
  const [text, sentences, format] = [useText(), useLogText(), useFormat()];
  const teamId = seen.team?.teamId;
  const pages = usePages(
    async (pageToken) => {
      const page = await teams.listTeamLog({ teamId, pageToken, pageSize: PAGE_SIZE });
      return { items: page.events, nextPageToken: page.nextPageToken };
    },
    [teamId],
  );
  const shownFor = useRef(seen);
  useEffect(() => {
    if (shownFor.current !== seen) pages.reload();
    shownFor.current = seen;
  }, [seen, pages.reload]);

  function sentence({ kind, actor, subject, detail }: TeamEvent): string | undefined {
    const what = OF_A_TERRITORY.includes(kind) ? territoryName(detail) : detail;
    return sentences[kind]?.({ by: actor?.login ?? "", whom: subject?.login ?? "", what });
  }

  return (
    <Panel title={text.log}>
      <Paged pages={pages} empty={null}>
        {(events) => (
          <ol className="plain-list team-log">
            {events.map((event) => (
              <li key={event.number}>
                <span>{sentence(event)}</span>
                <small className="muted">{format.dateTime(event.atMs)}</small>
              </li>
            ))}
          </ol>
        )}
      </Paged>
    </Panel>
  );
}
