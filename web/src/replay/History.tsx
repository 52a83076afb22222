import "./history.css";
import { Download, History as HistoryIcon, Play } from "lucide-react";
import { type ReactNode, useState } from "react";
import { VANGUARD } from "@/cards";
import { SeatResult } from "@/gen/croupier/v1/match_pb";
import { type PastMatch, ReplayService } from "@/gen/croupier/v1/replay_pb";
import { client, download, useAction, useFormat, usePages } from "@/kit";
import { useText as usePlayText } from "@/play/messages";
import { useText as useTableText } from "@/table/messages";
import { useResultText } from "@/table/resultMessages";
import {
  Badge,
  Button,
  Checkbox,
  Empty,
  LinkButton,
  Page,
  Paged,
  Panel,
  PersonName,
  type Tone,
} from "@/ui";
import { useText } from "./messages";

const replays = client(ReplayService);
const TONES: Partial<Record<SeatResult, Tone>> = {
  [SeatResult.WIN]: "good",
  [SeatResult.LOSS]: "bad",
};

function Sharing({ match }: { match: PastMatch }): ReactNode {
  const text = useText();
  const [isShared, setShared] = useState(match.shared);
  const share = useAction((shared: boolean) =>
    replays.shareReplay({ matchId: match.matchId, shared }),
  );
  async function change(shared: boolean): Promise<void> {
    setShared(shared);
    if (!(await share.run(shared))) setShared(!shared);
  }
  return <Checkbox label={text.share} checked={isShared} onChange={change} />;
}

function Actions({ match: { matchId, game } }: { match: PastMatch }): ReactNode {
  const text = useText();
  const save = useAction(async () => {
    const { file } = await replays.downloadReplay({ matchId });
    download(`${matchId}.replay`, file, "application/octet-stream");
  });
  return (
    <>
      {game === VANGUARD && (
        <LinkButton small icon={Play} to={`/replay/${matchId}`}>
          {text.replay}
        </LinkButton>
      )}
      <Button
        small
        variant="quiet"
        icon={Download}
        aria-label={text.download}
        busy={save.pending}
        onClick={() => save.run()}
      />
    </>
  );
}

function Row({ match }: { match: PastMatch }): ReactNode {
  const { outcome, seat, participants, game, queue, finishedAtMs } = match;
  const [{ results, reasons }, { queues }, { house }] = [
    useResultText(),
    usePlayText(),
    useTableText(),
  ];
  const finished = useFormat().dateTime(finishedAtMs);
  const result = outcome?.results[seat] ?? SeatResult.UNSPECIFIED;
  const opponent = participants.find((_, index) => index !== seat);
  const facts = [queues[queue] ?? queue, reasons[outcome?.reason ?? ""], finished];
  return (
    <li className="history-match">
      <Badge tone={TONES[result]}>{results[result]}</Badge>
      <div>
        <strong>
          {opponent ? <PersonName person={opponent} /> : game === VANGUARD ? house : game}
        </strong>
        <small className="muted">{facts.filter(Boolean).join(" · ")}</small>
      </div>
      <div className="row">
        <Sharing match={match} />
        <Actions match={match} />
      </div>
    </li>
  );
}

export default function History(): ReactNode {
  const text = useText();
  const pages = usePages(async (pageToken) => {
    const { matches, nextPageToken } = await replays.listMatches({ pageToken });
    return { items: matches, nextPageToken };
  }, []);

  const empty = (
    <Empty title={text.noMatches} icon={HistoryIcon}>
      <LinkButton to="/">{text.play}</LinkButton>
    </Empty>
  );
  return (
    <Page title={text.history} lead={text.historyLead}>
      <Panel>
        <Paged pages={pages} empty={empty}>
          {(matches) => (
            <ol className="plain-list">
              {matches.map((match) => (
                <Row key={match.matchId} match={match} />
              ))}
            </ol>
          )}
        </Paged>
      </Panel>
    </Page>
  );
}
