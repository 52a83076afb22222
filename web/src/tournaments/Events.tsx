import { Plus, Trophy } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link } from "react-router";
import { formatName, useFormats } from "@/decks/service";
import { Role } from "@/gen/croupier/v1/account_pb";
import type { Tournament } from "@/gen/croupier/v1/tournament_state_pb";
import { hasRole, useAccount, useFormat, usePages } from "@/kit";
import { Checkbox, Empty, LinkButton, Notice, Page, Paged, Tabs } from "@/ui";
import { EventBadges } from "./Heading";
import { tournaments, usePromotions } from "./Live";
import { useEventText } from "./messages";
import { usePlayerText } from "./playerMessages";

function EventTiles({ events }: { events: Tournament[] }): ReactNode {
  const [text, format, formats] = [usePlayerText(), useFormat(), useFormats()];
  return (
    <ul className="plain-list grid">
      {events.map((tournament) => {
        const { name, startsAtMs, capacity = 0, format: formatId = "" } = tournament.settings ?? {};
        return (
          <li key={tournament.tournamentId} className="panel event-tile">
            <h2>
              <Link to={`/tournaments/${tournament.tournamentId}`}>{name}</Link>
            </h2>
            <EventBadges tournament={tournament} />
            <p className="muted">
              {formatName(formats, formatId)} · {text.places(tournament.entrants, capacity)}
            </p>
            {Boolean(startsAtMs) && <p>{format.dateTime(startsAtMs ?? 0)}</p>}
          </li>
        );
      })}
    </ul>
  );
}

function Promotions(): ReactNode {
  const [text, format] = [usePlayerText(), useFormat()];
  return usePromotions()
    .filter(({ inForceUntilMs }) => inForceUntilMs > 0n)
    .map(({ id, name, inForceUntilMs }) => (
      <Notice key={id} tone="gold">
        {text.promotion(name, format.dateTime(inForceUntilMs))}
      </Notice>
    ));
}

export default function Events(): ReactNode {
  const [text, title, mayCreate] = [
    usePlayerText(),
    useEventText().tournaments,
    hasRole(useAccount(), Role.ORGANIZER),
  ];
  const [list, setList] = useState<"open" | "ended">("open");
  const [mine, setMine] = useState(false);
  const pages = usePages(
    async (pageToken) => {
      const page = await tournaments.listTournaments({ ended: list === "ended", mine, pageToken });
      return { items: page.tournaments, nextPageToken: page.nextPageToken };
    },
    [list, mine],
  );
  const lists = (["open", "ended"] as const).map((id) => ({ id, label: text.lists[id] }));
  const actions = (
    <>
      <Checkbox label={text.onlyMine} checked={mine} onChange={setMine} />
      {mayCreate && (
        <LinkButton variant="primary" icon={Plus} to="/tournaments/new">
          {text.newEvent}
        </LinkButton>
      )}
    </>
  );
  const empty = (
    <Empty icon={Trophy} title={text.noEvents}>
      {!mayCreate && text.noEventsHint}
    </Empty>
  );
  return (
    <Page title={title} lead={text.lead} actions={actions}>
      <Promotions />
      <Tabs label={title} tabs={lists} value={list} onChange={setList} />
      <Paged pages={pages} empty={empty}>
        {(events) => <EventTiles events={events} />}
      </Paged>
    </Page>
  );
}
