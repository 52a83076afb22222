import { Medal, Swords } from "lucide-react";
import { type ReactNode, useState } from "react";
import { FormatField } from "@/decks/FormatField";
import { USUAL_FORMAT } from "@/decks/service";
import { type GetRankResponse, LadderService, type Placing } from "@/gen/croupier/v1/ladder_pb";
import { client, useAccount, useLang, useLoad, usePages } from "@/kit";
import { useTimeUntil } from "@/progress/relative";
import {
  type Column,
  Empty,
  LinkButton,
  Loaded,
  Page,
  Paged,
  Panel,
  PersonName,
  SelectField,
  Table,
  Tabs,
} from "@/ui";
import { useText } from "./messages";
import { RankBadge } from "./RankBadge";

const ladder = client(LadderService);
const SEASONS_OFFERED = 12;

/** The first day of this season, such as "2027-03", and of those before it. */
function seasonsUpTo(season: string): Date[] {
  const [year = 0, month = 1] = season.split("-").map(Number);
  return Array.from(
    { length: SEASONS_OFFERED },
    (_, back) => new Date(Date.UTC(year, month - 1 - back)),
  );
}

function OwnRank({ rank, wins, matches, seasonEndsAtMs }: GetRankResponse): ReactNode {
  const [text, timeUntil] = [useText(), useTimeUntil()];
  return (
    <section className="panel ladder-own" aria-label={text.yourRank}>
      {rank && <RankBadge large rank={rank} />}
      <div>
        <p>{text.record(wins, matches)}</p>
        <p className="muted">{text.ends(timeUntil(seasonEndsAtMs))}</p>
      </div>
      <LinkButton variant="primary" icon={Swords} to="/">
        {text.play}
      </LinkButton>
    </section>
  );
}

function Leaderboard({ format, present }: { format: string; present: string }): ReactNode {
  const [text, lang, account] = [useText(), useLang(), useAccount()];
  const [season, setSeason] = useState(present);
  const [part, setPart] = useState<"top" | "aroundMe">("top");
  const pages = usePages(
    async (pageToken) => {
      const page = await ladder.getLeaderboard({
        format,
        season,
        pageToken,
        aroundMe: part === "aroundMe",
      });
      return { items: page.placings, nextPageToken: page.nextPageToken };
    },
    [format, season, part],
  );
  const columns: Column<Placing>[] = [
    { header: "#", cell: ({ position }) => position },
    { header: text.player, cell: (placing) => <PersonName person={placing} /> },
    { header: text.rank, cell: ({ rank }) => rank && <RankBadge rank={rank} /> },
    {
      header: text.wins,
      numeric: true,
      cell: ({ wins, matches }) => (matches ? `${wins}/${matches}` : "—"),
    },
  ];
  const parts = (["top", "aroundMe"] as const).map((id) => ({ id, label: text[id] }));
  const seasonField = (
    <SelectField label={text.season} value={season} onChange={setSeason}>
      {seasonsUpTo(present).map((start) => (
        <option key={start.getTime()} value={start.toISOString().slice(0, "YYYY-MM".length)}>
          {start.toLocaleDateString(lang, { month: "long", year: "numeric", timeZone: "UTC" })}
        </option>
      ))}
    </SelectField>
  );
  return (
    <Panel className="ladder-board" title={text.leaderboard} actions={seasonField}>
      <Tabs label={text.leaderboard} tabs={parts} value={part} onChange={setPart} />
      <Paged pages={pages} empty={<Empty icon={Medal} title={text.nobody} />}>
        {(rows) => (
          <Table
            label={text.leaderboard}
            {...{ columns, rows }}
            rowKey={({ position }) => position}
            isHighlighted={({ userId }) => userId === account.userId}
          />
        )}
      </Paged>
    </Panel>
  );
}

export default function Ladder(): ReactNode {
  const text = useText();
  const [format, setFormat] = useState(USUAL_FORMAT);
  const own = useLoad(() => ladder.getRank({ format }), [format]);
  return (
    <Page
      title={text.title}
      lead={text.lead}
      actions={<FormatField value={format} onChange={setFormat} />}
    >
      <Loaded load={own}>
        {(standing) => (
          <>
            <OwnRank {...standing} />
            <Leaderboard format={format} present={standing.season} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
