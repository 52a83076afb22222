import { UserCheck } from "lucide-react";
import { type ReactNode, useState } from "react";
import { EntrantStatus, TournamentStage } from "@/gen/croupier/v1/tournament_state_pb";
import { useAction, useFormat } from "@/kit";
import { Button, ConfirmDialog, Notice, Panel } from "@/ui";
import { EntryForm } from "./EntryForm";
import { hasStandings, isOver, type LiveEvent, type Place } from "./event";
import { useEventTime } from "./Heading";
import { tournaments } from "./Live";
import { useEventText } from "./messages";
import { OwnTable } from "./OwnTable";
import { usePlayerText } from "./playerMessages";

function CheckIn({ event, place: { entrant } }: { event: LiveEvent; place: Place }): ReactNode {
  const [text, format, now] = [usePlayerText(), useFormat(), useEventTime(event)];
  const checkIn = useAction(() => tournaments.checkIn({ tournamentId: event.id }));
  const { stage, checkInOpensAtMs } = event.tournament;
  const isLate = stage !== TournamentStage.REGISTRATION;
  if (!isLate && now < checkInOpensAtMs)
    return <p>{text.checkInOpens(format.dateTime(checkInOpensAtMs))}</p>;
  const hint = entrant.status === EntrantStatus.WAITING ? text.waitingHint : text.checkInHint;
  return (
    <div className="row spread">
      <p>{isLate ? text.outHint : hint}</p>
      <Button
        variant="primary"
        icon={UserCheck}
        busy={checkIn.pending}
        onClick={() => checkIn.run()}
      >
        {text.checkIn}
      </Button>
    </div>
  );
}

function Entered({ event, place }: { event: LiveEvent; place: Place }): ReactNode {
  const [text, eventText] = [usePlayerText(), useEventText()];
  const [isLeaving, setLeaving] = useState(false);
  const { entrantId, status, members } = place.entrant;
  const table = event.round?.tables.find(
    ({ first, second }) => first === entrantId || second === entrantId,
  );
  const standing =
    hasStandings(event) && event.standings.find((row) => row.entrantId === entrantId);
  const placed = standing && <p className="muted">{text.place(standing.place, standing.points)}</p>;

  if (status === EntrantStatus.DISQUALIFIED)
    return <Notice tone="bad">{eventText.statuses[status]}</Notice>;
  if (isOver(event)) return placed && <Panel title={text.yourEntry}>{placed}</Panel>;
  const leave = status !== EntrantStatus.DROPPED && (
    <Button small variant="quiet" onClick={() => setLeaving(true)}>
      {text.leave}
    </Button>
  );
  const isCheckedIn = members[place.member]?.checkedIn;
  return (
    <Panel className="own-entry" title={text.yourEntry} actions={leave}>
      {!isCheckedIn && !event.round?.cut && <CheckIn {...{ event, place }} />}
      {isCheckedIn && !event.round && <Notice tone="good">{text.checkedInHint}</Notice>}
      {table && <OwnTable key={event.round?.round} {...{ event, place, table }} />}
      {placed}
      {isLeaving && (
        <ConfirmDialog
          danger
          title={text.leave}
          confirm={text.leave}
          onConfirm={() => tournaments.leaveTournament({ tournamentId: event.id })}
          onClose={() => setLeaving(false)}
        >
          <p>{text.leaveHint}</p>
        </ConfirmDialog>
      )}
    </Panel>
  );
}

/** All that the user can do in an event as a player. */
export function OwnEntry({
  event,
  place,
}: {
  event: LiveEvent;
  place: Place | undefined;
}): ReactNode {
  const text = usePlayerText();
  if (place?.joined) return <Entered {...{ event, place }} />;
  const isOpen = event.tournament.round <= event.settings.lateEntryRounds;
  if (isOver(event) || !(isOpen || place)) return null;
  return (
    <Panel className="own-entry" title={text.yourEntry}>
      <EntryForm event={event} kept={place} />
    </Panel>
  );
}
