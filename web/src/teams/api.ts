import type { MessageInitShape } from "@bufbuild/protobuf";
import { useEffect, useRef } from "react";
import {
  type GetMembershipResponse,
  type GetTeamResponse,
  type ManageTeamRequestSchema,
  TeamService,
} from "@/gen/croupier/v1/team_pb";
import type { TeamPermission } from "@/gen/croupier/v1/team_state_pb";
import { type Territory, TerritoryService } from "@/gen/croupier/v1/territory_pb";
import { client, type Load, useLang, useLoad, useSession } from "@/kit";

export const teams = client(TeamService);
export const territories = client(TerritoryService);

export type Order = MessageInitShape<typeof ManageTeamRequestSchema>["action"];

/** Sends an order to the team, and has the page read it again. It throws what the server refuses. */
export type Manage = (order: Order) => Promise<void>;

export function may(seen: GetTeamResponse | undefined, permission: TeamPermission): boolean {
  return seen?.inside?.permissions.includes(permission) ?? false;
}

/** What others do to the user's team arrives as a notification, so each new one reloads. */
export function useReloadOnNews(reload: () => void): void {
  const newest = useSession()?.notifications[0]?.notificationId;
  const known = useRef(newest);
  useEffect(() => {
    if (newest !== known.current) reload();
    known.current = newest;
  }, [newest, reload]);
}

export function useMembership(): Load<GetMembershipResponse> {
  const membership = useLoad(() => teams.getMembership({}), []);
  useReloadOnNews(membership.reload);
  return membership;
}

/** Gives the name of a territory, or its id until the map is known. */
export function useTerritoryNames(): (id: string) => string {
  const lang = useLang();
  const map = useLoad(() => territories.getTerritories({ lang }), [lang]);
  const all: Territory[] = map.data?.regions.flatMap((region) => region.territories) ?? [];
  return (id) => all.find((territory) => territory.id === id)?.name ?? id;
}
