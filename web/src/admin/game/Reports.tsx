import { type ReactNode, useState } from "react";
import { type ActivityDay, type BalanceRow, BalanceService } from "@/gen/croupier/v1/balance_pb";
import { client, useFormat, useLoad } from "@/kit";
import { useTranslated } from "@/support";
import { type Column, Empty, Loaded, Panel, Table } from "@/ui";
import { Choice, Facts } from "../parts";
import { ActivityChart, ShareBar, usePercent, WinRateBar } from "./charts";
import { useGameText } from "./messages";

const balance = client(BalanceService);
const PERIODS = [7, 30, 90];
const STAKES = ["", "casual", "ranked", "draft", "tournament"] as const;
const ORDERS = ["popularity", "winRate"] as const;

function sum(counts: number[]): number {
  return counts.reduce((total, count) => total + count, 0);
}

/** Of the days whose figure is known by now. */
function retention(days: ActivityDay[], figure: "retainedD1" | "retainedD7"): number {
  const known = days.filter((day) => day[figure] !== undefined);
  return sum(known.map((day) => day[figure] ?? 0)) / sum(known.map((day) => day.newUsers));
}

function Activity({ days }: { days: ActivityDay[] }): ReactNode {
  const [text, format, percent] = [useGameText(), useFormat(), usePercent()];
  const figure = (value: string): ReactNode => <span className="admin-figure">{value}</span>;
  return (
    <Panel title={text.activity}>
      <Facts
        facts={{
          [text.activeToday]: figure(format.number(days.at(-1)?.activeUsers ?? 0)),
          [text.newInPeriod]: figure(format.number(sum(days.map((day) => day.newUsers)))),
          [text.d1]: figure(percent(retention(days, "retainedD1"))),
          [text.d7]: figure(percent(retention(days, "retainedD7"))),
        }}
      />
      <ActivityChart days={days} />
    </Panel>
  );
}

function Rates({ title, rows }: { title: string; rows: BalanceRow[] }): ReactNode {
  const [text, format, translated] = [useGameText(), useFormat(), useTranslated()];
  const columns: Column<BalanceRow>[] = [
    { header: text.name, cell: ({ name }) => translated(name) },
    { header: text.decks, numeric: true, cell: ({ decks }) => format.number(decks) },
    { header: text.popularity, cell: ({ popularity }) => <ShareBar share={popularity} /> },
    { header: text.winRate, cell: ({ winRate }) => <WinRateBar rate={winRate} /> },
  ];
  return (
    <Panel title={title} className="admin-rates">
      <Table label={title} {...{ columns, rows }} rowKey={(row) => row.id} />
    </Panel>
  );
}

export function Reports(): ReactNode {
  const text = useGameText();
  const [days, setDays] = useState(30);
  const [stakes, setStakes] = useState<(typeof STAKES)[number]>("");
  const [order, setOrder] = useState<(typeof ORDERS)[number]>("popularity");
  const activity = useLoad(() => balance.getActivityReport({ days }), [days]);
  const report = useLoad(() => balance.getBalanceReport({ days, stakes }), [days, stakes]);
  const ordered = (rows: BalanceRow[]): BalanceRow[] =>
    rows.toSorted((one, other) => other[order] - one[order]);
  return (
    <>
      <div className="row fields">
        <Choice
          label={text.period}
          options={PERIODS}
          nameOf={text.days}
          value={days}
          onChange={setDays}
        />
        <Choice
          label={text.matches}
          options={STAKES}
          nameOf={(option) => text.stakes[option]}
          value={stakes}
          onChange={setStakes}
        />
        <Choice
          label={text.order}
          options={ORDERS}
          nameOf={(option) => text[option]}
          value={order}
          onChange={setOrder}
        />
      </div>
      <Loaded load={activity}>{(known) => <Activity days={known.days} />}</Loaded>
      <Loaded load={report}>
        {({ decks, clans, cards }) =>
          decks === 0 ? (
            <Empty title={text.noMatches} />
          ) : (
            <>
              <Rates title={text.clans} rows={ordered(clans)} />
              <Rates title={text.cards} rows={ordered(cards)} />
            </>
          )
        }
      </Loaded>
    </>
  );
}
