import { UserPlus, UsersRound } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Person } from "@/gen/croupier/v1/person_pb";
import { Presence } from "@/gen/croupier/v1/social_pb";
import { toast, useAction, usePresences, useSession } from "@/kit";
import {
  Badge,
  Button,
  Empty,
  Form,
  Loading,
  Page,
  Panel,
  PersonName,
  TextField,
  type Tone,
} from "@/ui";
import { useText } from "./messages";
import { Relation } from "./Relation";
import { social } from "./services";
import "./social.css";

const TONES: Partial<Record<Presence, Tone>> = {
  [Presence.ONLINE]: "good",
  [Presence.QUEUEING]: "info",
  [Presence.PLAYING]: "gold",
};

function AddFriend(): ReactNode {
  const text = useText();
  const [login, setLogin] = useState("");
  const add = useAction(async () => {
    const { friends } = await social.addFriend({ login: login.trim() });
    toast(friends ? text.nowFriends : text.requestSent, "good");
    setLogin("");
  });
  return (
    <Form className="row fields" onSubmit={add.run}>
      <TextField
        label={text.theirLogin}
        value={login}
        onChange={setLogin}
        required
        autoComplete="off"
      />
      <Button type="submit" variant="primary" icon={UserPlus} busy={add.pending}>
        {text.addFriend}
      </Button>
    </Form>
  );
}

function People({
  people,
  status,
}: {
  people: Person[];
  status?(person: Person): ReactNode;
}): ReactNode {
  return (
    <ul className="plain-list social-list">
      {people.map((person) => (
        <li key={person.userId}>
          <div className="row">
            <PersonName person={person} />
            {status?.(person)}
          </div>
          <Relation person={person} />
        </li>
      ))}
    </ul>
  );
}

export default function Friends(): ReactNode {
  const [text, circle, presences] = [useText(), useSession()?.circle, usePresences()];
  if (!circle) return <Loading />;
  const presenceOf = ({ userId }: Person): Presence => presences[userId] ?? Presence.UNSPECIFIED;
  const isAway = (person: Person): number => Number(presenceOf(person) === Presence.UNSPECIFIED);
  const friends = [...circle.friends].sort((one, other) => isAway(one) - isAway(other));
  const status = (person: Person): ReactNode => (
    <Badge tone={TONES[presenceOf(person)]}>{text.presence[presenceOf(person)]}</Badge>
  );
  const panel = (list: "asking" | "asked" | "blocked"): ReactNode =>
    circle[list].length > 0 && (
      <Panel title={text.lists[list]}>
        <People people={circle[list]} />
      </Panel>
    );
  return (
    <Page title={text.friends} actions={<AddFriend />}>
      {panel("asking")}
      <Panel title={text.lists.friends}>
        {friends.length > 0 ? (
          <People people={friends} status={status} />
        ) : (
          <Empty icon={UsersRound} title={text.noFriends}>
            {text.noFriendsHint}
          </Empty>
        )}
      </Panel>
      {panel("asked")}
      {panel("blocked")}
    </Page>
  );
}
