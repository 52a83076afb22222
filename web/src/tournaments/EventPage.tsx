import { ClipboardList, Eye, Presentation } from "lucide-react";
import { type ReactNode, useState } from "react";
import {
  BoardState,
  type TournamentBoard,
  TournamentStage,
} from "@/gen/croupier/v1/tournament_state_pb";
import { useAccount } from "@/kit";
import { LinkButton, Page, Panel, Tabs } from "@/ui";
import { About } from "./About";
import { Archive } from "./Archive";
import { Bracket } from "./Bracket";
import { Entrants } from "./Entrants";
import { isStaff, type LiveEvent, placeOf } from "./event";
import { Champion, EventBadges, RoundClock, useHeadline } from "./Heading";
import { Live } from "./Live";
import { useEventText } from "./messages";
import { OwnEntry } from "./OwnEntry";
import { Pairings } from "./Pairings";
import { usePlayerText } from "./playerMessages";
import { Standings } from "./Standings";

type Section = "pairings" | "standings" | "bracket" | "entrants" | "about" | "decks";

function BoardLink({
  board: { matchId, state },
  isFinished,
}: {
  board: TournamentBoard;
  isFinished: boolean;
}): ReactNode {
  const text = useEventText();
  const isLive = state === BoardState.OPEN;
  if (!matchId || !(isLive || isFinished)) return null;
  return (
    <LinkButton small icon={Eye} to={`/${isLive ? "match" : "replay"}/${matchId}`}>
      {isLive ? text.watch : text.replay}
    </LinkButton>
  );
}

function Shown({ event }: { event: LiveEvent }): ReactNode {
  const [text, playerText, account, headline] = [
    useEventText(),
    usePlayerText(),
    useAccount(),
    useHeadline(event),
  ];
  const { id, tournament, settings, round } = event;
  const isFinished = tournament.stage === TournamentStage.FINISHED;
  const place = placeOf(event, account.userId);
  const ownEntrantId = place?.entrant.entrantId;

  const [chosen, setChosen] = useState<Section>();
  const usual = isFinished ? "standings" : round ? "pairings" : "about";
  const section = chosen ?? usual;
  const labels = { ...text, about: playerText.about, decks: playerText.decks };
  const offered: (Section | false)[] = [
    "pairings",
    "standings",
    tournament.cut > 0 && "bracket",
    "entrants",
    isFinished && "decks",
    "about",
  ];
  const tabs = offered.flatMap((tab) => (tab ? { id: tab, label: labels[tab] } : []));

  const actions = (
    <>
      {tournament.nextTournamentId && (
        <LinkButton to={`/tournaments/${tournament.nextTournamentId}`}>
          {playerText.nextEvent}
        </LinkButton>
      )}
      <LinkButton icon={Presentation} to={`/tournaments/${id}/projector`} target="_blank">
        {text.projector}
      </LinkButton>
      {isStaff(event, account) && (
        <LinkButton variant="primary" icon={ClipboardList} to={`/tournaments/${id}/desk`}>
          {playerText.desk}
        </LinkButton>
      )}
    </>
  );
  return (
    <Page title={settings.name} lead={<EventBadges tournament={tournament} />} actions={actions}>
      <div className="panel event-status">
        <h2>{headline}</h2>
        <RoundClock event={event} />
        <Champion event={event} />
      </div>
      <OwnEntry {...{ event, place }} />
      <Tabs label={settings.name} tabs={tabs} value={section} onChange={setChosen} />
      <Panel>
        {section === "pairings" && (
          <Pairings
            {...{ event, ownEntrantId }}
            actions={({ board }) => <BoardLink {...{ board, isFinished }} />}
          />
        )}
        {section === "standings" && <Standings {...{ event, ownEntrantId }} />}
        {section === "bracket" && <Bracket event={event} />}
        {section === "entrants" && <Entrants event={event} />}
        {section === "decks" && <Archive event={event} />}
        {section === "about" && <About event={event} />}
      </Panel>
    </Page>
  );
}

export default function EventPage(): ReactNode {
  return <Live>{(event) => <Shown event={event} />}</Live>;
}
