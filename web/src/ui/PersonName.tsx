import type { ReactNode } from "react";
import { Link } from "react-router";
import { useCommonText } from "./messages";

export interface Named {
  /** Empty if the player hides it. */
  login: string;
  teamTag?: string;
  userId?: string;
}

/** Gives a player's name as text: "[TAG] login". */
export function useNameOf(): (person: Named | undefined) => string {
  const { anonymous } = useCommonText();
  return (person) => {
    if (!person?.login) return anonymous;
    return person.teamTag ? `[${person.teamTag}] ${person.login}` : person.login;
  };
}

/** A player's name, which leads to their profile if it has an id. */
export function PersonName({ person }: { person: Named | undefined }): ReactNode {
  const name = <bdi>{useNameOf()(person)}</bdi>;
  if (!person?.userId) return name;
  return (
    <Link className="person-name" to={`/players/${person.userId}`}>
      {name}
    </Link>
  );
}
