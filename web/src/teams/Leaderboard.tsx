import { Flag } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link } from "react-router";
import type { Team } from "@/gen/croupier/v1/team_state_pb";
import { useFormat, usePages } from "@/kit";
import {
  Badge,
  Button,
  Checkbox,
  type Column,
  Empty,
  Form,
  Page,
  Paged,
  Panel,
  Table,
  TextField,
} from "@/ui";
import { teams, useMembership } from "./api";
import { useText } from "./messages";
import { TeamLink } from "./names";

export default function Leaderboard(): ReactNode {
  const [text, format] = [useText(), useFormat()];
  const ownId = useMembership().data?.teamId;
  const [typed, setTyped] = useState("");
  const [search, setSearch] = useState("");
  const [openOnly, setOpenOnly] = useState(false);
  const pages = usePages(
    async (pageToken) => {
      const page = await teams.listTeams({ search, openOnly, pageToken });
      return { items: page.teams, nextPageToken: page.nextPageToken };
    },
    [search, openOnly],
  );
  const columns: Column<Team>[] = [
    { header: "#", cell: (team) => team.position },
    { header: text.team, cell: (team) => <TeamLink teamId={team.teamId} {...team.charter} /> },
    { header: text.rating, numeric: true, cell: (team) => format.number(team.rating) },
    { header: text.level, numeric: true, cell: (team) => team.level },
    { header: text.members, numeric: true, cell: (it) => `${it.members} / ${it.membersMax}` },
    {
      header: "",
      numeric: true,
      cell: ({ charter }) =>
        charter?.open ? <Badge tone="good">{text.open}</Badge> : <Badge>{text.closed}</Badge>,
    },
  ];
  const empty = (
    <Empty icon={Flag} title={text.noTeams}>
      {!ownId && <Link to="/team">{text.found}</Link>}
    </Empty>
  );
  return (
    <Page title={text.teams} lead={text.teamsLead}>
      <Panel className="team-board">
        <Form className="row fields" onSubmit={() => setSearch(typed)}>
          <TextField
            type="search"
            label={text.nameOrTag}
            maxLength={32}
            value={typed}
            onChange={setTyped}
          />
          <Button type="submit">{text.search}</Button>
          <Checkbox label={text.openOnly} checked={openOnly} onChange={setOpenOnly} />
        </Form>
        <Paged pages={pages} empty={empty}>
          {(rows) => (
            <Table
              label={text.teams}
              {...{ columns, rows }}
              rowKey={(team, index) => `${team.teamId} ${index}`}
              isHighlighted={(team) => team.teamId === ownId}
            />
          )}
        </Paged>
      </Panel>
    </Page>
  );
}
