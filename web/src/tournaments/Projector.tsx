import "./projector.css";
import { Maximize } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { TournamentStage } from "@/gen/croupier/v1/tournament_state_pb";
import { Button, LanguageSwitch, QrCode, Tabs, useTitle } from "@/ui";
import { Bracket } from "./Bracket";
import { Entrants } from "./Entrants";
import { cutRounds, hasStandings, type LiveEvent } from "./event";
import { Champion, RoundClock, useHeadline } from "./Heading";
import { Live } from "./Live";
import { useEventText } from "./messages";
import { TableList } from "./Pairings";
import { StandingsTable } from "./Standings";

const SLIDE_MS = 12_000;
/** What a column of a 16:9 screen holds. A slide has two. */
const ROWS = 10;
const BRACKET_TABLES_MAX = 4;

type Section = "entrants" | "pairings" | "standings" | "bracket";

interface Slide {
  section: Section;
  columns: ReactNode[];
}

/** As few as can hold the items, and of even length. */
function chunks<Item>(items: Item[], sizeMax: number): Item[][] {
  const count = Math.ceil(items.length / sizeMax);
  const size = Math.ceil(items.length / count);
  return Array.from({ length: count }, (_, index) => items.slice(index * size, (index + 1) * size));
}

function slidesOf(event: LiveEvent): Slide[] {
  const { round, settings, standings, tournament } = event;
  const paged = (section: Section, columns: ReactNode[]): Slide[] =>
    chunks(columns, 2).map((pair) => ({ section, columns: pair }));
  if (!round) {
    const lists = chunks([...event.entrants.values()], settings.squads ? ROWS / 2 : ROWS);
    return paged(
      "entrants",
      lists.map((entrants) => <Entrants key={entrants[0]?.entrantId} {...{ event, entrants }} />),
    );
  }
  // A table of squads takes a row for each board too.
  const tablesInColumn = settings.squads && round.tables[0]?.boards.length ? 2 : ROWS;
  const tables =
    tournament.stage === TournamentStage.FINISHED ? [] : chunks(round.tables, tablesInColumn);
  const places = hasStandings(event) ? chunks(standings, ROWS) : [];
  const bracket =
    cutRounds(event).length > 0
      ? [<Bracket key="bracket" event={event} tablesMax={BRACKET_TABLES_MAX} />]
      : [];
  return [
    ...paged(
      "pairings",
      tables.map((part) => (
        <TableList key={part[0]?.table} event={event} round={{ ...round, tables: part }} />
      )),
    ),
    ...paged(
      "standings",
      places.map((rows) => <StandingsTable key={rows[0]?.place} brief {...{ event, rows }} />),
    ),
    ...paged("bracket", bracket),
  ];
}

/** Counts the slides shown, from 0 at each new `round`. */
function useTurns(round: number): number {
  const [turns, setTurns] = useState(0);
  // biome-ignore lint/correctness/useExhaustiveDependencies: new pairings are shown at once
  useEffect(() => {
    setTurns(0);
    const timer = setInterval(() => setTurns((before) => before + 1), SLIDE_MS);
    return () => clearInterval(timer);
  }, [round]);
  return turns;
}

function Screen({ event }: { event: LiveEvent }): ReactNode {
  const [text, headline, turns] = [
    useEventText(),
    useHeadline(event),
    useTurns(event.tournament.round),
  ];
  const [held, setHeld] = useState<Section | "all">("all");
  const { stage, entrants } = event.tournament;
  useTitle(event.settings.name);

  const all = slidesOf(event);
  const sections = [...new Set(all.map(({ section }) => section))];
  const choice = sections.find((section) => section === held) ?? "all";
  const slides = all.filter(({ section }) => choice === "all" || section === choice);
  const slide = slides[turns % slides.length];
  const tabs = [
    { id: "all" as const, label: text.rotate },
    ...sections.map((id) => ({ id, label: text[id] })),
  ];
  const isOpen = stage === TournamentStage.REGISTRATION;

  return (
    <main className="projector">
      <header>
        <div>
          <h1>{event.settings.name}</h1>
          <p>{isOpen ? `${headline} · ${text.entrantCount(entrants)}` : headline}</p>
        </div>
        <RoundClock event={event} />
        <Champion event={event} />
      </header>
      <div className="projector-slide">
        {slide?.columns}
        {isOpen && (
          <figure>
            <QrCode content={`${location.origin}/tournaments/${event.id}`} label={text.scan} />
            <figcaption>{text.scan}</figcaption>
          </figure>
        )}
      </div>
      <footer className="row">
        <Tabs label={text.projector} tabs={tabs} value={choice} onChange={setHeld} />
        {slides.length > 1 && (
          <span className="muted">{`${(turns % slides.length) + 1} / ${slides.length}`}</span>
        )}
        <LanguageSwitch />
        {document.fullscreenEnabled && (
          <Button
            small
            variant="quiet"
            icon={Maximize}
            aria-label={text.fullScreen}
            onClick={() => document.documentElement.requestFullscreen()}
          />
        )}
      </footer>
    </main>
  );
}

/** For a screen in the hall. It needs no sign-in, and no hand: long lists turn their own pages. */
export default function Projector(): ReactNode {
  return <Live whileHidden>{(event) => <Screen event={event} />}</Live>;
}
