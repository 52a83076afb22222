import { Users } from "lucide-react";
import type { ReactNode } from "react";
import { type Entrant, EntrantStatus } from "@/gen/croupier/v1/tournament_state_pb";
import { Badge, Empty } from "@/ui";
import { type LiveEvent, nameOf } from "./event";
import { useEventText } from "./messages";

export function isCheckedIn({ members }: Entrant): boolean {
  return members.every(({ checkedIn }) => checkedIn);
}

function Status({ entrant }: { entrant: Entrant }): ReactNode {
  const text = useEventText();
  const { status, members } = entrant;
  if (status === EntrantStatus.REGISTERED) {
    if (isCheckedIn(entrant)) return <Badge tone="good">{text.checkedIn}</Badge>;
    if (members.some(({ joined }) => !joined)) return <Badge>{text.placeKept}</Badge>;
  }
  const tones = { [EntrantStatus.PLAYING]: "good", [EntrantStatus.DISQUALIFIED]: "bad" } as const;
  return <Badge tone={tones[status as keyof typeof tones]}>{text.statuses[status]}</Badge>;
}

interface EntrantsProps {
  event: LiveEvent;
  /** Default: all. */
  entrants?: Entrant[];
  actions?(entrant: Entrant): ReactNode;
}

export function Entrants({
  event,
  entrants = [...event.entrants.values()],
  actions,
}: EntrantsProps): ReactNode {
  const text = useEventText();
  if (event.entrants.size === 0) return <Empty icon={Users} title={text.noEntrants} />;
  return (
    <ul className="plain-list entrants" aria-label={text.entrants}>
      {entrants.map((entrant) => (
        <li key={entrant.entrantId} className="row" aria-label={entrant.name}>
          <div>
            <strong>{nameOf(event, entrant.entrantId)}</strong>
            {event.settings.squads && (
              <small className="muted">
                {entrant.members
                  .map(({ name, checkedIn }) => (checkedIn ? `${name} ✓` : name))
                  .join(", ")}
              </small>
            )}
          </div>
          <Status entrant={entrant} />
          {actions?.(entrant)}
        </li>
      ))}
    </ul>
  );
}
