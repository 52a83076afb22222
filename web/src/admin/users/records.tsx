/** What is known of one user. Each list is read, and so audited, only when its tab is opened. */

import { type ReactNode, useState } from "react";
import { Link } from "react-router";
import type { Amount, LedgerEntry } from "@/gen/croupier/v1/ledger_pb";
import { SeatResult } from "@/gen/croupier/v1/match_pb";
import { ModerationService, type Sighting } from "@/gen/croupier/v1/moderation_pb";
import type { PastMatch } from "@/gen/croupier/v1/replay_pb";
import { client, useFormat } from "@/kit";
import { Badge, type Column } from "@/ui";
import { useText } from "../messages";
import { Listing, Moment, UserLinks, useListing } from "../parts";
import { useUsersText } from "./messages";

const moderation = client(ModerationService);

function Changes({ changes }: { changes: Amount[] }): ReactNode {
  const [text, format] = [useUsersText(), useFormat()];
  return (
    <div className="row admin-people admin-log">
      {changes.map(({ asset, amount }) => (
        <span key={asset} className={amount > 0 ? "admin-gain" : "admin-loss"}>
          {amount > 0 && "+"}
          {format.number(amount)} {text.assets[asset] ?? asset}
        </span>
      ))}
    </div>
  );
}

export function Ledger({ userId }: { userId: string }): ReactNode {
  const [text, shared, format] = [useUsersText(), useText(), useFormat()];
  const [holdings, setHoldings] = useState<Amount[]>([]);
  const entries = useListing(
    "entries",
    async (pageToken) => {
      const page = await moderation.readUserLedger({ userId, pageToken });
      setHoldings(page.holdings);
      return page;
    },
    [userId],
  );
  const columns: Column<LedgerEntry>[] = [
    { header: shared.when, cell: ({ atMs }) => <Moment ms={atMs} /> },
    { header: text.cause, cell: ({ kind }) => <code>{kind}</code> },
    { header: shared.reason, cell: ({ reference }) => reference },
    { header: text.changes, cell: ({ changes }) => <Changes changes={changes} /> },
  ];
  return (
    <>
      <div className="row">
        {holdings.map(({ asset, amount }) => (
          <Badge key={asset} tone="gold">
            {text.assets[asset] ?? asset}: {format.number(amount)}
          </Badge>
        ))}
      </div>
      <Listing label={text.tabs.ledger} pages={entries} columns={columns} />
    </>
  );
}

export function Matches({ userId }: { userId: string }): ReactNode {
  const [text, shared] = [useUsersText(), useText()];
  const matches = useListing(
    "matches",
    (pageToken) => moderation.readUserMatches({ userId, pageToken }),
    [userId],
  );
  const columns: Column<PastMatch>[] = [
    { header: shared.when, cell: ({ finishedAtMs }) => <Moment ms={finishedAtMs} /> },
    { header: text.queue, cell: ({ game, queue }) => `${game} · ${queue}` },
    { header: text.players, cell: ({ participants }) => <UserLinks people={participants} /> },
    {
      header: text.result,
      cell: ({ outcome, seat }) => (
        <>
          {text.results[outcome?.results[seat] ?? SeatResult.UNSPECIFIED]}{" "}
          <code className="muted">{outcome?.reason}</code>
        </>
      ),
    },
    {
      header: "",
      cell: ({ game, matchId }) =>
        game === "vanguard" && <Link to={`/replay/${matchId}`}>{text.replay}</Link>,
    },
  ];
  return <Listing label={text.tabs.matches} pages={matches} columns={columns} />;
}

export function Addresses({ userId }: { userId: string }): ReactNode {
  const text = useUsersText();
  const sightings = useListing(
    "sightings",
    async () => ({ ...(await moderation.readUserAddresses({ userId })), nextPageToken: "" }),
    [userId],
  );
  const columns: Column<Sighting>[] = [
    {
      header: text.place,
      cell: ({ place }) =>
        place.case === "address" ? (
          <Link to={`/admin/users?query=${encodeURIComponent(place.value)}`}>{place.value}</Link>
        ) : (
          <span title={place.value}>
            {text.device} <code>{place.value?.slice(0, 8)}</code>
          </span>
        ),
    },
    { header: text.firstSeen, cell: ({ firstAtMs }) => <Moment ms={firstAtMs} /> },
    { header: text.seen, cell: ({ lastAtMs }) => <Moment ms={lastAtMs} /> },
    { header: text.sharedWith, cell: ({ others }) => <UserLinks people={others} /> },
  ];
  return <Listing label={text.tabs.addresses} pages={sightings} columns={columns} />;
}
