import type { ReactNode } from "react";
import { useParams } from "react-router";
import { Loaded } from "@/ui";
import { useMembership } from "./api";
import { TeamView } from "./TeamView";

export default function AnyTeam(): ReactNode {
  const { teamId = "" } = useParams();
  const membership = useMembership();
  return (
    <Loaded load={membership}>
      {(known) => <TeamView teamId={teamId} membership={known} onMoved={membership.reload} />}
    </Loaded>
  );
}
