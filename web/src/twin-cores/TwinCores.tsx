import { Code, ConnectError } from "@connectrpc/connect";
import type { ReactNode } from "react";
import { LobbyService } from "@/gen/croupier/v1/lobby_pb";
import { client, useLoad, useSeat } from "@/kit";
import { ErrorNotice, Loading, SeatNotice, useTitle } from "@/ui";
import { SkeletonBoard } from "./Board";
import { Frame } from "./Frame";
import { GAME } from "./game";
import { Screen } from "./Screen";
import "./screen.css";
import "./board.css";
import "./laws.css";

/** Joining starts the user's instance the first time, and finds it ever after. */
async function findInstance(signal: AbortSignal): Promise<string> {
  const { engagement } = await client(LobbyService).joinQueue({ queue: "twin-cores" }, { signal });
  if (!engagement?.matchId) throw new ConnectError("the cores are not ready", Code.Unavailable);
  return engagement.matchId;
}

function Skeleton({ children }: { children: ReactNode }): ReactNode {
  return (
    <>
      <div className="twin-stage">
        <SkeletonBoard />
      </div>
      <div className="twin-bottom">{children}</div>
    </>
  );
}

/** An instance ends only if staff void it. The user then gets a new one. */
function Instance({ id, onEnd }: { id: string; onEnd(): void }): ReactNode {
  const seat = useSeat(GAME, id, ({ outcome }) => outcome && onEnd());
  return (
    <>
      {seat.view ? (
        <Screen seat={seat} view={seat.view} />
      ) : (
        <Skeleton>{seat.status !== "failed" && <Loading />}</Skeleton>
      )}
      <SeatNotice seat={seat} />
    </>
  );
}

export default function TwinCores(): ReactNode {
  useTitle("Twin Cores");
  const { data: id, error, reload } = useLoad(findInstance, []);
  return (
    <Frame>
      {id ? (
        <Instance key={id} id={id} onEnd={reload} />
      ) : (
        <Skeleton>
          {error === undefined ? <Loading /> : <ErrorNotice error={error} onRetry={reload} />}
        </Skeleton>
      )}
    </Frame>
  );
}
