import { create } from "@bufbuild/protobuf";
import { durationFromMs } from "@bufbuild/protobuf/wkt";
import type { ReactNode } from "react";
import { useNavigate } from "react-router";
import { USUAL_FORMAT } from "@/decks/service";
import {
  type TournamentSettings,
  TournamentSettingsSchema,
} from "@/gen/croupier/v1/tournament_state_pb";
import { MINUTE_MS } from "@/tournaments/event";
import { Page } from "@/ui";
import { SettingsForm } from "./SettingsForm";
import { organizer } from "./service";
import { useSettingsText } from "./settingsMessages";

const SUGGESTED = create(TournamentSettingsSchema, {
  format: USUAL_FORMAT,
  bestOf: 1,
  capacity: 128,
  waitingList: 128,
  checkIn: durationFromMs(30 * MINUTE_MS),
  roundTime: durationFromMs(35 * MINUTE_MS),
  breakTime: durationFromMs(2 * MINUTE_MS),
});

export default function NewEvent(): ReactNode {
  const [text, navigate] = [useSettingsText(), useNavigate()];
  async function open(settings: TournamentSettings): Promise<void> {
    const { tournament } = await organizer.createTournament({ settings });
    await navigate(`/tournaments/${tournament?.tournamentId}/desk`, { replace: true });
  }
  return (
    <Page title={text.newEvent} lead={text.lead}>
      <SettingsForm initial={SUGGESTED} submit={text.create} onSubmit={open} />
    </Page>
  );
}
