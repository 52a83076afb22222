import type { ReactNode } from "react";
import { Link } from "react-router";
import { Role } from "@/gen/croupier/v1/account_pb";
import { hasRole, useAccount, useFormat } from "@/kit";
import { type Named, useNameOf } from "@/ui";

export function Moment({ ms }: { ms: bigint | undefined }): ReactNode {
  const format = useFormat();
  return <span className="admin-moment">{ms === undefined ? "—" : format.dateTime(ms)}</span>;
}

export function UserLink({ person }: { person: Named | undefined }): ReactNode {
  const nameOf = useNameOf();
  const isAdmin = hasRole(useAccount(), Role.ADMIN);
  if (!person) return "—";
  return isAdmin ? (
    <Link className="admin-name" to={`/admin/users/${person.userId}`}>
      {nameOf(person)}
    </Link>
  ) : (
    nameOf(person)
  );
}

export function UserLinks({ people }: { people: Named[] }): ReactNode {
  return (
    <div className="row admin-people">
      {people.map((person) => (
        <UserLink key={person.userId} person={person} />
      ))}
    </div>
  );
}

export function Swatch({ colour }: { colour: string }): ReactNode {
  return <span className="admin-swatch" style={{ background: colour }} />;
}

/** Values by their names. An empty one is left out. */
export function Facts({ facts }: { facts: Record<string, ReactNode> }): ReactNode {
  const shown = Object.entries(facts).filter(([, value]) => value);
  return (
    <dl className="grid admin-facts">
      {shown.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
