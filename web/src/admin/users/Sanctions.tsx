import { type ReactNode, useState } from "react";
import { ModerationService } from "@/gen/croupier/v1/moderation_pb";
import { type Sanction, SanctionKind } from "@/gen/croupier/v1/sanction_pb";
import { client } from "@/kit";
import { useSanctionTerm } from "@/support";
import { Checkbox, type Column, Panel } from "@/ui";
import { useText } from "../messages";
import { Listing, Moment, ReasonedTask, UserLink, useListing } from "../parts";
import { useUsersText } from "./messages";

const moderation = client(ModerationService);

function Ending({ sanction, onDone }: { sanction: Sanction; onDone(): void }): ReactNode {
  const text = useUsersText();
  const { active, kind, liftReason, user } = sanction;
  if (!active)
    return <span className="muted">{liftReason ? text.lifted(liftReason) : text.ended}</span>;
  const lift = kind === SanctionKind.BAN ? moderation.unbanUser : moderation.unmuteUser;
  return (
    <ReasonedTask
      verb={text.lift}
      title={text.doTo(text.lift, user?.login ?? "")}
      look={{ small: true }}
      onSubmit={(reason) => lift({ userId: user?.userId, reason })}
      onDone={onDone}
    />
  );
}

interface SanctionListProps {
  /** Without it, everybody's. */
  userId?: string;
  activeOnly?: boolean;
  onLifted?(): void;
}

export function SanctionList({ userId, activeOnly, onLifted }: SanctionListProps): ReactNode {
  const [text, shared, termOf] = [useUsersText(), useText(), useSanctionTerm()];
  const sanctions = useListing(
    "sanctions",
    (pageToken) => moderation.listSanctions({ userId, activeOnly, pageToken }),
    [userId, activeOnly],
  );
  function onDone(): void {
    sanctions.reload();
    onLifted?.();
  }
  const columns: Column<Sanction>[] = [
    { header: shared.user, cell: ({ user }) => <UserLink person={user} /> },
    { header: text.sanction, cell: termOf },
    { header: shared.reason, cell: ({ reason }) => reason },
    { header: text.by, cell: ({ staff }) => <UserLink person={staff} /> },
    { header: shared.when, cell: ({ imposedAtMs }) => <Moment ms={imposedAtMs} /> },
    { header: "", cell: (sanction) => <Ending {...{ sanction, onDone }} /> },
  ];
  return (
    <Listing
      label={text.tabs.sanctions}
      pages={sanctions}
      columns={columns.slice(userId ? 1 : 0)}
    />
  );
}

export function Sanctions(): ReactNode {
  const text = useUsersText();
  const [activeOnly, setActiveOnly] = useState(true);
  const filter = <Checkbox label={text.activeOnly} checked={activeOnly} onChange={setActiveOnly} />;
  return (
    <Panel title={text.tabs.sanctions} actions={filter}>
      <SanctionList activeOnly={activeOnly} />
    </Panel>
  );
}
