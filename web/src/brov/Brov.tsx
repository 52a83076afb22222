import { type ReactNode, useCallback, useEffect, useState } from "react";
import type { Desk, Prompt, Scene } from "@/gen/croupier/brov/v1/view_pb";
import {
  describeFailure,
  type SeatHandle,
  toast,
  useLatest,
  useLoad,
  useQueue,
  useSeat,
} from "@/kit";
import { ErrorNotice, Loaded, Loading, Page, SeatNotice } from "@/ui";
import { Agents } from "./Agents";
import { useDemo } from "./demo";
import { type Act, GAME } from "./game";
import { Island } from "./Island";
import { useText } from "./messages";
import { RequestCard } from "./RequestCard";
import type { Rig } from "./rig/types";
import { Tokens } from "./Tokens";
import { Toys, Wardrobe } from "./Toys";
import "./brov.css";

export default function Brov(): ReactNode {
  const text = useText();
  const { ready, engagement, join } = useQueue("brov");
  const isNew = ready && !engagement;
  const joining = useLoad(async () => isNew && join("brov"), [isNew]);
  return (
    <Page title="BroV" lead={text.lead}>
      <ErrorNotice error={joining.error} onRetry={joining.reload} />
      {engagement?.matchId ? (
        <Instance matchId={engagement.matchId} />
      ) : (
        !joining.error && <Loading />
      )}
    </Page>
  );
}

function Instance({ matchId }: { matchId: string }): ReactNode {
  const seat = useSeat(GAME, matchId);
  const { scene, desk } = seat.view ?? {};
  const isAttached = scene !== undefined;
  const kit = useLoad(async () => {
    if (!isAttached) return undefined;
    const { rigJson, demoJson } = await seat.ask({});
    return { rig: JSON.parse(rigJson) as Rig, payloads: JSON.parse(demoJson) as object[] };
  }, [isAttached]);
  const act = useAct(seat.send);
  return (
    <>
      <SeatNotice seat={seat} />
      <Loaded load={kit}>
        {(loaded) =>
          loaded &&
          scene &&
          desk && <Home {...loaded} {...{ matchId, scene, desk, act }} prompt={seat.prompt} />
        }
      </Loaded>
    </>
  );
}

function useAct(send: SeatHandle<typeof GAME>["send"]): Act {
  const refusals: Record<string, string> = useText().refusals;
  return useCallback(
    async (action) => {
      try {
        const rejected = await send({ action });
        if (rejected) toast(refusals[rejected.reason] ?? rejected.message, "bad");
        return !rejected;
      } catch (error) {
        // A hover ends as the page closes, and is nothing that the user asked for.
        if (action.case !== "hover") toast(describeFailure(error), "bad");
        return false;
      }
    },
    [send, refusals],
  );
}

interface HomeProps {
  matchId: string;
  rig: Rig;
  payloads: object[];
  scene: Scene;
  desk: Desk;
  prompt: Prompt | undefined;
  act: Act;
}

function Home({ matchId, rig, payloads, scene, desk, prompt, act }: HomeProps): ReactNode {
  const text = useText();
  const demo = useDemo(matchId, payloads);
  const [isDressing, setDressing] = useState(false);
  const onWardrobe = (): void => setDressing(true);

  const latest = useLatest({ desk, prompt, act });
  useEffect(() => {
    const { desk, prompt, act } = latest.current;
    const utcOffsetMinutes = -new Date().getTimezoneOffset();
    if (prompt?.canGreet && desk.requests.length === 0) void act({ case: "greet", value: {} });
    if (desk.utcOffsetMinutes !== utcOffsetMinutes) {
      void act({ case: "setOffset", value: { utcOffsetMinutes } });
    }
  }, [latest]);

  const [request, ...queued] = desk.requests;
  const asker = desk.activities.find(({ agentId }) => agentId === request?.agentId);
  return (
    <>
      <Island {...{ rig, scene, desk, act, onWardrobe }} canTouch={prompt?.canTouch ?? false} />
      {request && (
        <RequestCard
          key={request.id}
          {...{ request, act }}
          agent={asker?.name || text.unnamed}
          canApprove={prompt?.approvableIds.includes(request.id) ?? false}
          queued={queued.length}
        />
      )}
      <div className="brov-columns">
        <Agents {...{ scene, desk, demo, act }} />
        <Toys {...{ prompt, act, onWardrobe }} music={scene.music} />
      </div>
      <Tokens matchId={matchId} />
      {isDressing && (
        <Wardrobe chosen={desk.wardrobe} act={act} onClose={() => setDressing(false)} />
      )}
    </>
  );
}
