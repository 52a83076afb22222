import { Search } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useSearchParams } from "react-router";
import { ModerationService, type UserSummary } from "@/gen/croupier/v1/moderation_pb";
import { client } from "@/kit";
import { Badge, Button, Checkbox, type Column, Form, Panel, TextField } from "@/ui";
import { useText } from "../messages";
import { Listing, Moment, UserLink, useListing } from "../parts";
import { useUsersText } from "./messages";

export function Standing({ user }: { user: UserSummary }): ReactNode {
  const text = useUsersText();
  return (
    <div className="row">
      {user.banned && <Badge tone="bad">{text.banned}</Badge>}
      {user.muted && <Badge tone="gold">{text.muted}</Badge>}
      {!user.banned && !user.muted && <Badge tone="good">{text.inGoodStanding}</Badge>}
    </div>
  );
}

export function Users(): ReactNode {
  const [text, shared, [address, setAddress]] = [useUsersText(), useText(), useSearchParams()];
  const query = address.get("query") ?? "";
  // Each search is audited, so none is made while the user types.
  const [typed, setTyped] = useState(query);
  const [staffOnly, setStaffOnly] = useState(false);
  const users = useListing(
    "users",
    (pageToken) => client(ModerationService).searchUsers({ query, staffOnly, pageToken }),
    [query, staffOnly],
  );
  const columns: Column<UserSummary>[] = [
    { header: text.login, cell: ({ person }) => <UserLink person={person} /> },
    { header: text.standing, cell: (user) => <Standing user={user} /> },
    { header: text.role, cell: ({ role }) => text.roles[role] },
    { header: text.registered, cell: ({ createdAtMs }) => <Moment ms={createdAtMs} /> },
    { header: text.seen, cell: ({ seenAtMs }) => <Moment ms={seenAtMs} /> },
  ];
  return (
    <Panel>
      <Form className="row fields" onSubmit={() => setAddress({ query: typed })}>
        <TextField
          className="admin-grow"
          type="search"
          label={text.query}
          maxLength={64}
          value={typed}
          onChange={setTyped}
        />
        <Button type="submit" icon={Search}>
          {text.search}
        </Button>
        <Checkbox label={text.staffOnly} checked={staffOnly} onChange={setStaffOnly} />
      </Form>
      <Listing label={shared.sections.users} pages={users} columns={columns} />
    </Panel>
  );
}
