import { Ban, MessageSquare, Swords, UserMinus, UserPlus } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Person } from "@/gen/croupier/v1/person_pb";
import { useAction, useSession } from "@/kit";
import { Button, ConfirmDialog, LinkButton, useNameOf } from "@/ui";
import { useText } from "./messages";
import { social } from "./services";

const LISTS = ["friends", "asked", "asking", "blocked"] as const;

/** The buttons for what the user can do about another player, given what they are to each other. */
export function Relation({ person }: { person: Person }): ReactNode {
  const [text, name, circle] = [useText(), useNameOf()(person), useSession()?.circle];
  const { userId, login } = person;
  const [question, setQuestion] = useState<"remove" | "block">();
  const list = LISTS.find((list) => circle?.[list].some((other) => other.userId === userId));
  const change = useAction((act: () => Promise<unknown>) => act());
  const add = (): Promise<unknown> => social.addFriend({ login });
  const remove = (): Promise<unknown> => social.removeFriend({ userId });
  const block = (blocked: boolean) => (): Promise<unknown> => social.blockUser({ userId, blocked });

  if (!circle) return null;
  if (list === "blocked") {
    return (
      <Button small onClick={() => change.run(block(false))}>
        {text.unblock}
      </Button>
    );
  }
  return (
    <div className="row">
      {list === "friends" && (
        <LinkButton
          small
          variant="primary"
          icon={Swords}
          to={`/?invite=${encodeURIComponent(login)}`}
        >
          {text.challenge}
        </LinkButton>
      )}
      {(list === "asking" || (!list && login)) && (
        <Button small variant="primary" icon={UserPlus} onClick={() => change.run(add)}>
          {list ? text.accept : text.addFriend}
        </Button>
      )}
      {(list === "asking" || list === "asked") && (
        <Button small onClick={() => change.run(remove)}>
          {list === "asked" ? text.withdraw : text.decline}
        </Button>
      )}
      <LinkButton
        small
        icon={MessageSquare}
        aria-label={text.writeTo(name)}
        to={`/chat/${userId}`}
      />
      {list === "friends" && (
        <Button
          small
          variant="quiet"
          icon={UserMinus}
          aria-label={text.remove(name)}
          onClick={() => setQuestion("remove")}
        />
      )}
      <Button
        small
        variant="quiet"
        icon={Ban}
        aria-label={text.block(name)}
        onClick={() => setQuestion("block")}
      />
      {question && (
        <ConfirmDialog
          title={text[question](name)}
          confirm={text.confirm[question]}
          danger
          onConfirm={question === "block" ? block(true) : remove}
          onClose={() => setQuestion(undefined)}
        >
          {question === "block" && <p>{text.blockWarning}</p>}
        </ConfirmDialog>
      )}
    </div>
  );
}
