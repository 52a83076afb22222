import "./desk.css";
import { Presentation, Printer } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { StaffDesk } from "@/gen/croupier/v1/tournament_pb";
import { useAccount } from "@/kit";
import { Bracket } from "@/tournaments/Bracket";
import { isOrganizer as isOrganizerOf, isOver, type LiveEvent } from "@/tournaments/event";
import { EventBadges } from "@/tournaments/Heading";
import { Live, useDetails } from "@/tournaments/Live";
import { useEventText } from "@/tournaments/messages";
import { Pairings } from "@/tournaments/Pairings";
import { Standings } from "@/tournaments/Standings";
import { LinkButton, Loaded, Notice, Page, Panel, Tabs } from "@/ui";
import { Controls } from "./Controls";
import { useText } from "./messages";
import { ResultButtons } from "./Results";
import { Roster } from "./Roster";
import { Settings } from "./Settings";
import { Sheets } from "./Sheets";
import { Calls, Judges, Log } from "./Staff";

type Section =
  "entrants" | "pairings" | "standings" | "bracket" | "sheets" | "staff" | "log" | "settings";

function Sections({ event, desk }: { event: LiveEvent; desk: StaffDesk }): ReactNode {
  const labels = { ...useEventText(), ...useText() };
  const isOrganizer = isOrganizerOf(event, useAccount());
  const isOpen = !isOver(event);
  // The desk turns to the tables whenever a round is posted, and to the standings at the end.
  const moment = isOpen ? event.tournament.round : -1;
  const usual = event.round ? (isOpen ? "pairings" : "standings") : "entrants";
  const [choice, setChoice] = useState<{ section: Section; moment: number }>();
  const section = choice?.moment === moment ? choice.section : usual;
  const mayChange = isOrganizer && isOpen;
  const offered: (Section | false)[] = [
    "entrants",
    "pairings",
    "standings",
    event.tournament.cut > 0 && "bracket",
    "sheets",
    mayChange && "staff",
    "log",
    mayChange && "settings",
  ];
  const tabs = offered.flatMap((id) => (id ? { id, label: labels[id] } : []));

  return (
    <>
      <Controls event={event} mayStep={isOrganizer} />
      {isOpen && <Calls {...{ event, desk }} />}
      <Tabs
        label={event.settings.name}
        tabs={tabs}
        value={section}
        onChange={(chosen) => setChoice({ section: chosen, moment })}
      />
      {section === "settings" ? (
        <Settings event={event} />
      ) : (
        <Panel className="desk-section">
          {section === "entrants" && (
            <Roster {...{ event, isOrganizer }} offenders={desk.offenders} />
          )}
          {section === "pairings" && (
            <Pairings
              event={event}
              actions={(at) => isOpen && <ResultButtons key={at.round} {...{ event, at }} />}
            />
          )}
          {section === "standings" && <Standings event={event} />}
          {section === "bracket" && <Bracket event={event} />}
          {section === "sheets" && <Sheets event={event} />}
          {section === "staff" && <Judges {...{ event, desk }} />}
          {section === "log" && <Log {...{ event, desk }} />}
        </Panel>
      )}
    </>
  );
}

function Shown({ event }: { event: LiveEvent }): ReactNode {
  const [text, eventText, details] = [useText(), useEventText(), useDetails(event)];
  const address = `/tournaments/${event.id}`;
  const actions = (
    <>
      <LinkButton variant="quiet" to={address}>
        {text.playersPage}
      </LinkButton>
      <LinkButton icon={Presentation} to={`${address}/projector`} target="_blank">
        {eventText.projector}
      </LinkButton>
      {event.round && (
        <LinkButton icon={Printer} to={`${address}/print`}>
          {text.print}
        </LinkButton>
      )}
    </>
  );
  return (
    <Page
      title={event.settings.name}
      lead={<EventBadges tournament={event.tournament} />}
      actions={actions}
    >
      <Loaded load={details}>
        {({ desk }) =>
          desk ? <Sections {...{ event, desk }} /> : <Notice tone="bad">{text.notStaff}</Notice>
        }
      </Loaded>
    </Page>
  );
}

export default function Desk(): ReactNode {
  return <Live>{(event) => <Shown event={event} />}</Live>;
}
