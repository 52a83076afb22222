import { Flag } from "lucide-react";
import type { ReactNode } from "react";
import type { TeamProspect } from "@/gen/croupier/v1/team_pb";
import { LinkButton, Loaded, Page, Panel } from "@/ui";
import { teams, useMembership } from "./api";
import { CharterForm } from "./CharterForm";
import { JoinButtons } from "./JoinButtons";
import { useText } from "./messages";
import { TeamLink } from "./names";
import { TeamView } from "./TeamView";

/** The user's team, or the ways into one. */
export default function OwnTeam(): ReactNode {
  const membership = useMembership();
  return (
    <Loaded load={membership}>
      {(known) =>
        known.teamId ? (
          <TeamView teamId={known.teamId} membership={known} onMoved={membership.reload} />
        ) : (
          <NoTeam prospects={known.prospects} onMoved={membership.reload} />
        )
      }
    </Loaded>
  );
}

function NoTeam({ prospects, onMoved }: { prospects: TeamProspect[]; onMoved(): void }): ReactNode {
  const text = useText();
  const browse = (
    <LinkButton to="/teams" icon={Flag}>
      {text.findTeam}
    </LinkButton>
  );
  return (
    <Page title={text.ownTeam} lead={text.noTeam} actions={browse}>
      <div className="team-columns even">
        <Panel title={text.prospects}>
          {prospects.length === 0 && <p className="muted">{text.noProspects}</p>}
          {prospects.map((prospect) => {
            const { teamId = "", name, tag, icon } = prospect.team ?? {};
            return (
              <div key={teamId} className="row spread">
                <TeamLink {...{ teamId, name, tag, icon }} />
                <JoinButtons {...{ teamId, prospect, onMoved }} />
              </div>
            );
          })}
        </Panel>
        <Panel title={text.found}>
          <CharterForm
            submit={text.found}
            onSubmit={(charter) => teams.createTeam({ charter }).then(onMoved)}
          />
        </Panel>
      </div>
    </Page>
  );
}
