import type { ReactNode } from "react";
import type { TeamProspect } from "@/gen/croupier/v1/team_pb";
import { useAction } from "@/kit";
import { Badge, Button } from "@/ui";
import { teams } from "./api";
import { useText } from "./messages";

interface JoinProps {
  teamId: string;
  /** The application or invitation that is waiting, if one is. */
  prospect: TeamProspect | undefined;
  onMoved(): void;
}

export function JoinButtons({ teamId, prospect, onMoved }: JoinProps): ReactNode {
  const text = useText();
  const join = useAction(() => teams.joinTeam({ teamId }).finally(onMoved));
  const withdraw = useAction(() => teams.withdrawFromTeam({ teamId }).finally(onMoved));
  return (
    <div className="row">
      {prospect && !prospect.invited ? (
        <Badge tone="info">{text.applied}</Badge>
      ) : (
        <Button small variant="primary" busy={join.pending} onClick={() => join.run()}>
          {prospect ? text.acceptInvitation : text.apply}
        </Button>
      )}
      {prospect && (
        <Button small busy={withdraw.pending} onClick={() => withdraw.run()}>
          {prospect.invited ? text.decline : text.withdraw}
        </Button>
      )}
    </div>
  );
}
