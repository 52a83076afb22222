import { Fragment, type ReactNode } from "react";
import { useCatalogue } from "@/cards";
import { formatName, useFormats } from "@/decks/service";
import { Amounts } from "@/economy/Amounts";
import { useFormat } from "@/kit";
import { inMinutes, type LiveEvent } from "./event";
import { usePromotions } from "./Live";
import { useEventText } from "./messages";
import { cardName, clanName } from "./names";
import { usePlayerText } from "./playerMessages";

/** The event's terms. */
export function About({ event: { settings, tournament } }: { event: LiveEvent }): ReactNode {
  const [text, eventText, format] = [usePlayerText(), useEventText(), useFormat()];
  const [catalogue, formats, promotions] = [useCatalogue().data, useFormats(), usePromotions()];
  const { sets = [], clans = [], banned = [] } = settings.pool ?? {};
  const prizes = settings.prizes.map(({ upToPlace, amounts }, index): [string, ReactNode] => [
    text.prizeFor((settings.prizes[index - 1]?.upToPlace ?? 0) + 1, upToPlace),
    <Amounts key={upToPlace} amounts={amounts} catalogue={catalogue} />,
  ]);
  const facts: [string, ReactNode][] = [
    [text.start, settings.startsAtMs ? format.dateTime(settings.startsAtMs) : text.byOrganizer],
    [text.format, formatName(formats, settings.format)],
    [eventText.entrants, text.places(tournament.entrants, settings.capacity)],
    [
      text.structure,
      tournament.swissRounds > 0 && text.swiss(tournament.swissRounds, tournament.cut),
    ],
    [text.match, text.matchTerms(settings.bestOf, Math.round(inMinutes(settings.roundTime)))],
    [text.promotionName, promotions.find(({ id }) => id === settings.promotion)?.name],
    [text.sets, sets.join(", ")],
    [text.clans, clans.map((id) => clanName(catalogue, id)).join(", ")],
    [text.banned, banned.map((id) => cardName(catalogue, id)).join("; ")],
    ...prizes,
  ];
  return (
    <>
      <dl className="event-facts">
        {facts
          .filter(([, value]) => value)
          .map(([term, value]) => (
            <Fragment key={term}>
              <dt className="muted">{term}</dt>
              <dd>{value}</dd>
            </Fragment>
          ))}
      </dl>
      {!tournament.sanctioned && <small className="muted">{text.unsanctioned}</small>}
    </>
  );
}
