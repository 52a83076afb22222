import "./tournaments.css";
import { type ReactNode, useEffect, useState } from "react";
import { useParams } from "react-router";
import {
  type GetTournamentResponse,
  type Promotion,
  TournamentService,
} from "@/gen/croupier/v1/tournament_pb";
import { client, type Load, reasonOf, useLang, useLoad, useStream } from "@/kit";
import { ErrorNotice, Loading, Notice, useCommonText } from "@/ui";
import { applyFrame, type LiveEvent } from "./event";
import { useEventText } from "./messages";

export const tournaments = client(TournamentService);

interface LiveProps {
  /** For a screen that nobody is at. */
  whileHidden?: boolean;
  children(event: LiveEvent): ReactNode;
}

/** Follows the event that the address names. */
export function Live({ whileHidden, children }: LiveProps): ReactNode {
  const [text, common, { id: tournamentId }] = [useEventText(), useCommonText(), useParams()];
  const [known, setKnown] = useState<{ tournamentId?: string; event: LiveEvent }>();
  const { reconnecting, error } = useStream(
    (signal) => tournaments.watchTournament({ tournamentId }, { signal }),
    ({ frame }) => {
      if (frame.case !== "view") return;
      setKnown((before) => ({ tournamentId, event: applyFrame(before?.event, frame.value) }));
    },
    [tournamentId],
    { whileHidden },
  );
  // Such is the answer to an address that was cut short.
  if (reasonOf(error) === "BAD_FIELD") return <Notice tone="bad">{text.badAddress}</Notice>;
  if (error !== undefined) return <ErrorNotice error={error} onRetry={() => location.reload()} />;
  return (
    <>
      {reconnecting && (
        <div className="floating-notice no-print">
          <Notice tone="gold">{common.reconnecting}</Notice>
        </div>
      )}
      {known && known.tournamentId === tournamentId ? children(known.event) : <Loading />}
    </>
  );
}

/** What the stream leaves out: an earlier round, a captain's part or the staff's. It reloads at each frame. */
export function useDetails(event: LiveEvent, round = 0): Load<GetTournamentResponse> {
  const details = useLoad(
    (signal) => tournaments.getTournament({ tournamentId: event.id, round }, { signal }),
    [event.id, round],
  );
  const [loadedFor, setLoadedFor] = useState(event);
  const { loading, reload } = details;
  // One call at a time, or a busy event would abort each before it was answered.
  useEffect(() => {
    if (loading || loadedFor === event) return;
    setLoadedFor(event);
    reload();
  }, [event, loadedFor, loading, reload]);
  return details;
}

/** Empty until they are known. */
export function usePromotions(): Promotion[] {
  const lang = useLang();
  return useLoad(() => tournaments.listPromotions({ lang }), [lang]).data?.promotions ?? [];
}
