import type { MessageInitShape } from "@bufbuild/protobuf";
import {
  type ManageTournamentRequestSchema,
  type ManageTournamentResponse,
  OrganizerService,
} from "@/gen/croupier/v1/organizer_pb";
import { client } from "@/kit";
import type { LiveEvent } from "@/tournaments/event";

export const organizer = client(OrganizerService);

export type Ruling = NonNullable<MessageInitShape<typeof ManageTournamentRequestSchema>["action"]>;

/** What it changes comes back in the event's stream. */
export function manage(
  event: LiveEvent,
  action: Ruling,
  reason = "",
): Promise<ManageTournamentResponse> {
  return organizer.manageTournament({ tournamentId: event.id, action, reason: reason.trim() });
}
