import type { ReactNode } from "react";
import { Link } from "react-router";
import type { GetMembershipResponse, GetTeamResponse } from "@/gen/croupier/v1/team_pb";
import { type Team, TeamPermission } from "@/gen/croupier/v1/team_state_pb";
import { useFormat, useLoad } from "@/kit";
import { Badge, Loaded, Page, Panel } from "@/ui";
import { type Manage, may, teams, useReloadOnNews, useTerritoryNames } from "./api";
import { JoinButtons } from "./JoinButtons";
import { Log } from "./Log";
import { MemberButtons } from "./MemberButtons";
import { Members } from "./Members";
import { useText } from "./messages";
import { Emblem } from "./names";
import { Recruiting } from "./Recruiting";
import { SquadEvents } from "./SquadEvents";

interface TeamViewProps {
  teamId: string;
  membership: GetMembershipResponse;
  /** The user may have joined, left, applied or withdrawn. */
  onMoved(): void;
}

export function TeamView({ teamId, membership, onMoved }: TeamViewProps): ReactNode {
  const load = useLoad(() => teams.getTeam({ teamId }), [teamId, membership.teamId]);
  useReloadOnNews(load.reload);
  const manage: Manage = async (action) => {
    await teams.manageTeam({ teamId, action }).finally(load.reload);
  };
  const prospect = membership.prospects.find(({ team }) => team?.teamId === teamId);

  function show(seen: GetTeamResponse): ReactNode {
    const { team, inside } = seen;
    if (!team?.charter) return null;
    const { name, tag, motto, open } = team.charter;
    const canJoin = !membership.teamId && (open || prospect !== undefined);
    const actions = inside ? (
      <MemberButtons {...{ seen, manage, onMoved }} />
    ) : (
      canJoin && <JoinButtons {...{ teamId, prospect, onMoved }} />
    );
    return (
      <Page title={`[${tag}] ${name}`} lead={motto} actions={actions}>
        <Figures team={team} />
        {inside ? <Inside {...{ seen, manage }} /> : <Members {...{ seen, manage }} />}
      </Page>
    );
  }
  return <Loaded load={load}>{show}</Loaded>;
}

function Figures({ team }: { team: Team }): ReactNode {
  const [text, format] = [useText(), useFormat()];
  const { xp, levelXp, nextLevelXp } = team;
  const figures = [
    [text.position, format.number(team.position)],
    [text.rating, format.number(team.rating)],
    [text.members, `${team.members} / ${team.membersMax}`],
  ];
  return (
    <Panel className="team-figures">
      <Emblem icon={team.charter?.icon ?? ""} />
      <div className="team-level">
        <div className="row">
          <strong>{text.levelOf(team.level)}</strong>
          <Badge tone={team.charter?.open ? "good" : undefined}>
            {team.charter?.open ? text.open : text.closed}
          </Badge>
        </div>
        <progress
          aria-label={text.xp}
          value={nextLevelXp ? Number(xp - levelXp) : 1}
          max={nextLevelXp ? Number(nextLevelXp - levelXp) : 1}
        />
        <small className="muted">
          {format.number(xp)}
          {nextLevelXp > 0 && ` / ${format.number(nextLevelXp)}`} XP
        </small>
      </div>
      <dl>
        {figures.map(([label, value]) => (
          <div key={label}>
            <dt className="muted">{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </Panel>
  );
}

function Inside({ seen, manage }: { seen: GetTeamResponse; manage: Manage }): ReactNode {
  const [text, territoryName] = [useText(), useTerritoryNames()];
  const target = seen.inside?.target;
  return (
    <div className="team-columns">
      <Members {...{ seen, manage }} />
      <div className="stack team-aside">
        <Panel title={text.target} actions={<Link to="/territories">{text.toTheMap}</Link>}>
          <p>{target ? text.fightingFor(territoryName(target)) : text.noTarget}</p>
        </Panel>
        {may(seen, TeamPermission.RECRUIT) && <Recruiting {...{ seen, manage }} />}
        <SquadEvents seen={seen} />
      </div>
      <Log {...{ seen, territoryName }} />
    </div>
  );
}
