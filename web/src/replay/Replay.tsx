import "./replay.css";
import { type ReactNode, useEffect, useMemo, useState } from "react";
import { useParams } from "react-router";
import { useCatalogue } from "@/cards";
import { type IssueTicketResponse, MatchService } from "@/gen/croupier/v1/match_pb";
import { client, useLoad } from "@/kit";
import { Log } from "@/table/Log";
import { useText as useTableText } from "@/table/messages";
import { SceneContext } from "@/table/scene";
import { Table } from "@/table/Table";
import { LinkButton, Loaded, Notice, useNameOf, useTitle } from "@/ui";
import { useText } from "./messages";
import { loadReel, type Reel } from "./reel";
import { Transport } from "./Transport";

interface ViewerProps {
  reel: Reel;
  ticket: IssueTicketResponse;
  nearSeat: number;
  /** The moment on show, which outlasts a change of sight. */
  moment: { atMs: number };
  menu: ReactNode;
}

function Viewer({
  reel,
  ticket: { participants },
  nearSeat,
  moment,
  menu,
}: ViewerProps): ReactNode {
  const text = useText();
  const { stills, log } = reel;
  const [at, seek] = useState(() =>
    Math.max(
      0,
      stills.findLastIndex(({ atMs }) => atMs <= moment.atMs),
    ),
  );
  const cards = useCatalogue(reel.contentVersion);
  const scene = useMemo(
    () => cards.data && { catalogue: cards.data, participants, nearSeat },
    [cards.data, participants, nearSeat],
  );
  const still = stills[at];
  useEffect(() => {
    if (still) moment.atMs = still.atMs;
  }, [still, moment]);

  if (!scene) return <Loaded load={cards}>{() => null}</Loaded>;
  return (
    <SceneContext value={scene}>
      {still ? (
        <Table
          view={still.view}
          clocks={still.view}
          atMs={still.atMs}
          log={log.slice(0, still.lines)}
          backTo="/history"
          menu={menu}
        >
          <Transport {...{ stills, at }} onSeek={seek} />
        </Table>
      ) : (
        <>
          <Notice>{text.logOnly}</Notice>
          <Log lines={log} />
        </>
      )}
    </SceneContext>
  );
}

function Screening({
  matchId,
  ticket,
}: {
  matchId: string;
  ticket: IssueTicketResponse;
}): ReactNode {
  const [text, nameOf] = [useText(), useNameOf()];
  // A player's own seat is the one sight that a tournament never withholds.
  const [seat, setSeat] = useState(ticket.seat);
  const [moment] = useState({ atMs: 0 });
  const reel = useLoad(() => loadReel(matchId, seat), [matchId, seat]);
  const sights = (
    <select
      className="replay-sight"
      aria-label={text.sight}
      value={seat ?? ""}
      onChange={({ target: { value } }) => setSeat(value ? Number(value) : undefined)}
    >
      {ticket.participants.map((player, index) => (
        <option key={player.userId} value={index}>
          {text.asSeenBy(nameOf(player))}
        </option>
      ))}
      <option value="">{text.everything}</option>
    </select>
  );
  return (
    <>
      <Loaded load={reel}>
        {(data) => (
          <Viewer
            reel={data}
            {...{ ticket, moment }}
            nearSeat={seat ?? ticket.seat ?? 0}
            menu={sights}
          />
        )}
      </Loaded>
      {reel.error !== undefined && sights}
    </>
  );
}

export default function Replay(): ReactNode {
  const { matchId = "" } = useParams();
  const [text, { back }] = [useText(), useTableText()];
  // A ticket says who played, and which seat was the user's.
  const ticket = useLoad(() => client(MatchService).issueTicket({ matchId }), [matchId]);
  useTitle(text.replay);
  return (
    <div className="replay">
      <Loaded load={ticket}>{(data) => <Screening matchId={matchId} ticket={data} />}</Loaded>
      <LinkButton className="replay-back" to="/history">
        {back}
      </LinkButton>
    </div>
  );
}
