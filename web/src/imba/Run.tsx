import { create } from "@bufbuild/protobuf";
import { type ReactNode, useRef, useState } from "react";
import { useParams } from "react-router";
import { describeFailure, language, type SeatHandle, toast, useLoad, useSeat } from "@/kit";
import { ErrorNotice, Loading, SeatNotice, useTitle } from "@/ui";
import { Bar } from "./Bar";
import { LastChange } from "./Change";
import { Constructor } from "./constructor/Constructor";
import { Decision } from "./decisions/Decision";
import { type Ask, consult, expectReply, type Move, type Play, PlayContext } from "./play";
import { REFUSALS } from "./refusals";
import { RavenSide, WorldSide } from "./Sides";
import { Stage } from "./Stage";
import * as imba from "./schema";
import "./imba.css";
import "./panels.css";

const GAME = {
  intent: imba.IntentSchema,
  event: imba.EventSchema,
  view: imba.ViewSchema,
  prompt: imba.PromptSchema,
  query: imba.QuerySchema,
  answer: imba.AnswerSchema,
};

/** Sends moves in the order they were made. One made again before its answer has come is a slip. */
function useSender(seat: SeatHandle<typeof GAME>): [Play["send"], boolean] {
  const latest = useRef({ move: "", answered: Promise.resolve() });
  const [waiting, setWaiting] = useState(0);

  async function submit(action: Move): Promise<void> {
    try {
      const rejected = await seat.send({ action });
      if (rejected) toast(REFUSALS[rejected.reason]?.[language.get()] ?? rejected.message, "bad");
    } catch (error) {
      toast(describeFailure(error), "bad");
    }
  }

  async function send(action: Move): Promise<void> {
    const move = JSON.stringify(action);
    if (move === latest.current.move) return latest.current.answered;
    const sent = { move, answered: latest.current.answered.then(() => submit(action)) };
    latest.current = sent;
    setWaiting((count) => count + 1);
    await sent.answered;
    sent.move = "";
    setWaiting((count) => count - 1);
  }

  return [send, waiting > 0];
}

export default function Run(): ReactNode {
  const { matchId = "" } = useParams();
  return <Screen key={matchId} matchId={matchId} />;
}

function Screen({ matchId }: { matchId: string }): ReactNode {
  const seat = useSeat(GAME, matchId);
  const [send, isWaiting] = useSender(seat);
  const { view, prompt } = seat;
  const ask: Ask = async (question) => (await seat.ask({ question })).reply;
  const isOpen = view !== undefined;
  const loaded = useLoad(async () => {
    // The run's own content comes first, since a newer one may have been published.
    const question = { case: "catalogue", value: {} } as const;
    if (!isOpen) return undefined;
    return expectReply("catalogue", await ask(question).catch(() => consult(question)));
  }, [isOpen]);
  useTitle("IMBA");

  const catalogue = loaded.data;
  if (!view || !catalogue) {
    return (
      <main className="imba imba-waiting">
        <SeatNotice seat={seat} />
        <ErrorNotice error={loaded.error} onRetry={loaded.reload} />
        {seat.status !== "failed" && loaded.error === undefined && <Loading />}
      </main>
    );
  }
  const vitals = view.vitals ?? create(imba.VitalsSchema);
  const limits = catalogue.limits ?? create(imba.LimitsSchema);
  const phase = seat.outcome ? imba.Phase.ENDED : view.phase;
  const building = phase === imba.Phase.BUILDING ? view.constructor$ : undefined;
  return (
    <PlayContext value={{ view, vitals, prompt, catalogue, limits, send, ask }}>
      <main className="imba imba-run" aria-busy={isWaiting}>
        <SeatNotice seat={seat} />
        <Bar />
        <RavenSide />
        <div className="imba-centre">
          {building ? (
            <Constructor building={building} />
          ) : (
            <>
              <Stage />
              <Decision key={phase} phase={phase} />
              <LastChange />
            </>
          )}
        </div>
        <WorldSide />
      </main>
    </PlayContext>
  );
}
