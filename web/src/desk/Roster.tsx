import { UserCheck } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Penalty } from "@/gen/croupier/v1/organizer_pb";
import type { Offender } from "@/gen/croupier/v1/tournament_pb";
import {
  type Entrant,
  EntrantStatus,
  TournamentStage,
} from "@/gen/croupier/v1/tournament_state_pb";
import { toast, useAction } from "@/kit";
import { Entrants, isCheckedIn } from "@/tournaments/Entrants";
import { isOver, type LiveEvent } from "@/tournaments/event";
import { FormDialog } from "@/tournaments/FormDialog";
import { useEventText } from "@/tournaments/messages";
import { Badge, Button, SelectField, TextField } from "@/ui";
import { Enrol } from "./Enrol";
import { ReasonField } from "./fields";
import { useText } from "./messages";
import { manage } from "./service";

const SEARCH_FROM_ENTRANTS = 10;

interface EntrantProps {
  event: LiveEvent;
  entrant: Entrant;
  isOrganizer: boolean;
}

type DialogProps = EntrantProps & { onClose(): void };

function PenaltyDialog({
  event,
  entrant: { entrantId, name, members },
  isOrganizer,
  onClose,
}: DialogProps): ReactNode {
  const [text, eventText] = [useText(), useEventText()];
  const [penalty, setPenalty] = useState(Penalty.WARNING);
  const [member, setMember] = useState(0);
  const [reason, setReason] = useState("");
  const offered = Object.entries(text.penalties).filter(
    ([kind]) => isOrganizer || Number(kind) !== Penalty.DISQUALIFICATION,
  );
  const give = (): Promise<unknown> =>
    manage(event, { case: "givePenalty", value: { entrantId, member, penalty } }, reason);
  return (
    <FormDialog
      danger
      title={text.penaltyFor(name)}
      submit={text.givePenalty}
      onSubmit={give}
      onClose={onClose}
    >
      <SelectField
        label={text.penalty}
        value={penalty}
        onChange={(kind) => setPenalty(Number(kind))}
      >
        {offered.map(([kind, words]) => (
          <option key={kind} value={kind}>
            {words}
          </option>
        ))}
      </SelectField>
      {members.length > 1 && (
        <SelectField
          label={eventText.player}
          value={member}
          onChange={(index) => setMember(Number(index))}
        >
          {members.map((player, index) => (
            <option key={`${player.userId} ${player.name}`} value={index}>
              {player.name}
            </option>
          ))}
        </SelectField>
      )}
      <ReasonField value={reason} onChange={setReason} />
    </FormDialog>
  );
}

function DropDialog({ event, entrant, onClose }: DialogProps): ReactNode {
  const text = useText();
  const [reason, setReason] = useState("");
  const drop = (): Promise<unknown> =>
    manage(event, { case: "dropEntrant", value: entrant.entrantId }, reason);
  return (
    <FormDialog
      danger
      title={text.dropTitle(entrant.name)}
      submit={text.drop}
      onSubmit={drop}
      onClose={onClose}
    >
      {entrant.status === EntrantStatus.PLAYING && <p>{text.dropHint}</p>}
      <ReasonField value={reason} onChange={setReason} />
    </FormDialog>
  );
}

function EntrantButtons(props: EntrantProps): ReactNode {
  const { event, entrant, isOrganizer } = props;
  const text = useText();
  const [dialog, setDialog] = useState<"penalty" | "drop">();
  const { paper } = event.settings;
  const hasStarted = event.tournament.stage !== TournamentStage.REGISTRATION;
  const isPlaying = entrant.status === EntrantStatus.PLAYING;
  const isOut =
    entrant.status === EntrantStatus.DROPPED || entrant.status === EntrantStatus.DISQUALIFIED;
  // Online, players check themselves in.
  const mayAdmit = paper ? !isCheckedIn(entrant) : hasStarted && !isPlaying;
  const admit = useAction(async () => {
    await manage(event, { case: "admitEntrant", value: entrant.entrantId });
    if (!paper) toast(text.letInHint, "good");
  });
  const onClose = (): void => setDialog(undefined);
  return (
    <div className="row end desk-entrant">
      {isOrganizer && mayAdmit && (
        <Button
          small
          variant={hasStarted ? undefined : "primary"}
          icon={UserCheck}
          busy={admit.pending}
          onClick={() => admit.run()}
        >
          {hasStarted ? text.letIn : text.checkIn}
        </Button>
      )}
      {isPlaying && (
        <Button small variant="quiet" onClick={() => setDialog("penalty")}>
          {text.penalty}
        </Button>
      )}
      {!isOut && (
        <Button small variant="quiet" onClick={() => setDialog("drop")}>
          {text.drop}
        </Button>
      )}
      {dialog === "penalty" && <PenaltyDialog {...props} onClose={onClose} />}
      {dialog === "drop" && <DropDialog {...props} onClose={onClose} />}
    </div>
  );
}

function Offences({ offenders }: { offenders: Offender[] }): ReactNode {
  const text = useText();
  const warnings = offenders.reduce((sum, offender) => sum + offender.warnings, 0);
  return (
    <>
      {warnings > 0 && <Badge tone="gold">{text.warnings(warnings)}</Badge>}
      {offenders.some(({ owesLoss }) => owesLoss) && <Badge tone="bad">{text.owesLoss}</Badge>}
    </>
  );
}

interface RosterProps {
  event: LiveEvent;
  offenders: Offender[];
  isOrganizer: boolean;
}

export function Roster({ event, offenders, isOrganizer }: RosterProps): ReactNode {
  const text = useText();
  const [search, setSearch] = useState("");
  const sought = search.trim().toLowerCase();
  const entrants = [...event.entrants.values()].filter((entrant) =>
    [entrant, ...entrant.members].some(({ name }) => name.toLowerCase().includes(sought)),
  );
  const actions = (entrant: Entrant): ReactNode => (
    <>
      <Offences offenders={offenders.filter(({ entrantId }) => entrantId === entrant.entrantId)} />
      {!isOver(event) && <EntrantButtons {...{ event, entrant, isOrganizer }} />}
    </>
  );
  return (
    <>
      {isOrganizer && !isOver(event) && <Enrol key={`${event.settings.squads}`} event={event} />}
      {(sought || event.entrants.size >= SEARCH_FROM_ENTRANTS) && (
        <TextField type="search" label={text.search} value={search} onChange={setSearch} />
      )}
      <Entrants {...{ event, entrants, actions }} />
    </>
  );
}
