import { Lock } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useCatalogue } from "@/cards";
import type { Entrant } from "@/gen/croupier/v1/tournament_state_pb";
import { useAction } from "@/kit";
import { Button, Form, SelectField } from "@/ui";
import type { LiveEvent } from "./event";
import { tournaments, useDetails } from "./Live";
import { useEventText } from "./messages";
import { clanName } from "./names";
import { usePlayerText } from "./playerMessages";

const BOARDS = [0, 1, 2];

interface OrderProps {
  event: LiveEvent;
  squad: Entrant;
  opponents: Entrant | undefined;
}

/** A captain puts the squad on the boards. */
export function SquadOrder({ event, squad, opponents }: OrderProps): ReactNode {
  const [text, eventText, catalogue] = [usePlayerText(), useEventText(), useCatalogue().data];
  const own = useDetails(event).data?.own;
  const [chosen, setChosen] = useState(BOARDS);
  const isLocked = Boolean(own?.order.length);
  const order = own && isLocked ? own.order : chosen;
  const lock = useAction(() =>
    tournaments.lockOrder({ tournamentId: event.id, round: event.tournament.round, order }),
  );

  /** Whoever was on that board takes the member's old one. */
  function put(member: number, board: number): void {
    setChosen(order.with(order.indexOf(member), order[board] ?? member).with(board, member));
  }

  const decks = own?.opponents.flatMap(({ clans }, member) => {
    const names = clans.map((id) => clanName(catalogue, id)).join(", ");
    return names ? `${opponents?.members[member]?.name}: ${names}` : [];
  });
  return (
    <Form aria-label={text.order} onSubmit={lock.run}>
      {Boolean(decks?.length) && <p>{`${text.opponentClans}: ${decks?.join(" · ")}`}</p>}
      <div className="row fields">
        {BOARDS.map((board) => (
          <SelectField
            key={board}
            label={eventText.boardNumber(board + 1)}
            disabled={isLocked}
            value={order[board]}
            onChange={(member) => put(Number(member), board)}
          >
            {squad.members.map(({ name, userId }, member) => (
              <option key={`${userId} ${name}`} value={member}>
                {name}
              </option>
            ))}
          </SelectField>
        ))}
        <Button type="submit" variant="primary" icon={Lock} disabled={isLocked} busy={lock.pending}>
          {text.lockOrder}
        </Button>
      </div>
      <small className="muted">{text.orderHint}</small>
    </Form>
  );
}
