import { ArrowBigDown, ArrowBigUp, Crown, UserX } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { GetTeamResponse, TeamMember } from "@/gen/croupier/v1/team_pb";
import { TeamRole } from "@/gen/croupier/v1/team_state_pb";
import { useAction, useFormat, useLoad } from "@/kit";
import { Badge, Button, ConfirmDialog, Panel, PersonName, type Tone } from "@/ui";
import { type Manage, teams } from "./api";
import { useText } from "./messages";

const TONES: Partial<Record<TeamRole, Tone>> = {
  [TeamRole.LEADER]: "gold",
  [TeamRole.OFFICER]: "info",
};

export function Members({ seen, manage }: { seen: GetTeamResponse; manage: Manage }): ReactNode {
  const [text, format] = [useText(), useFormat()];
  const nextTransferAtMs = seen.inside?.nextTransferAtMs ?? 0n;
  return (
    <Panel title={text.members}>
      <ul className="plain-list team-members">
        {seen.members.map((member) => (
          <li key={member.person?.userId} className="row spread">
            <div>
              <div className="row">
                <PersonName person={member.person} />
                {TONES[member.role] && (
                  <Badge tone={TONES[member.role]}>{text.roles[member.role]}</Badge>
                )}
              </div>
              <small className="muted">
                {seen.inside
                  ? text.earned(format.number(member.weekXp), member.weekControl)
                  : text.joined(format.date(member.joinedAtMs))}
              </small>
            </div>
            <Orders {...{ member, manage }} />
          </li>
        ))}
      </ul>
      {nextTransferAtMs > 0 && (
        <small className="muted">{text.nextTransfer(format.dateTime(nextTransferAtMs))}</small>
      )}
    </Panel>
  );
}

/** The server says which of these the user may give. */
function Orders({ member, manage }: { member: TeamMember; manage: Manage }): ReactNode {
  const text = useText();
  const [asking, setAsking] = useState<"kick" | "makeLeader">();
  const { userId: value = "", login = "" } = member.person ?? {};
  const appoint = useAction((order: "promote" | "demote") => manage({ case: order, value }));
  const buttons = [
    [member.canPromote, ArrowBigUp, text.promote, () => appoint.run("promote")],
    [member.canDemote, ArrowBigDown, text.demote, () => appoint.run("demote")],
    [member.canMakeLeader, Crown, text.makeLeader, () => setAsking("makeLeader")],
    [member.canKick, UserX, text.kick, () => setAsking("kick")],
  ] as const;
  return (
    <div className="team-orders">
      {buttons.map(
        ([isAllowed, icon, label, onClick]) =>
          isAllowed && <Button key={label} small aria-label={label} {...{ icon, onClick }} />,
      )}
      {asking && (
        <ConfirmDialog
          title={text[asking]}
          confirm={text[asking]}
          danger={asking === "kick"}
          onConfirm={() => manage({ case: asking, value })}
          onClose={() => setAsking(undefined)}
        >
          {asking === "kick" ? <p>{text.kickWarning(login)}</p> : <TransferWarning login={login} />}
        </ConfirmDialog>
      )}
    </div>
  );
}

function TransferWarning({ login }: { login: string }): ReactNode {
  const text = useText();
  const days = useLoad(() => teams.getTeamRules({}), []).data?.transferDays;
  return (
    <p>
      {text.transferWarning(login)} {days !== undefined && text.transferCooldown(days)}
    </p>
  );
}
