import { useEffect, useRef } from "react";
import { AgentService } from "@/gen/croupier/v1/agent_pb";
import { client, useAction } from "@/kit";
import { HOOK_URL } from "./game";

const TOKEN_NAME = "BroV's demo agent";
const PAUSE_MS = 2200;
const agents = client(AgentService);

export interface Demo {
  isRunning: boolean;
  toggle(): void;
}

/** A real agent in all but its work: it posts the sample's hooks under a token of its own. */
export function useDemo(matchId: string, payloads: object[]): Demo {
  const running = useRef<AbortController>(undefined);
  const { run, pending } = useAction(async () => {
    running.current = new AbortController();
    await play(matchId, payloads, running.current.signal);
  });
  useEffect(() => () => running.current?.abort(), []);
  return { isRunning: pending, toggle: () => (pending ? running.current?.abort() : void run()) };
}

async function play(matchId: string, payloads: object[], stop: AbortSignal): Promise<void> {
  // A tab that was closed in mid-demo has left its token behind.
  for (const { name, tokenId } of (await agents.listAgentTokens({ matchId })).tokens) {
    if (name === TOKEN_NAME) await agents.revokeAgentToken({ tokenId });
  }
  const { token, secret } = await agents.createAgentToken({ matchId, name: TOKEN_NAME });
  const headers = { authorization: `Bearer ${secret}` };
  const post = (payload: unknown, signal?: AbortSignal): Promise<Response> =>
    fetch(HOOK_URL, { method: "POST", headers, body: JSON.stringify(payload), signal });
  try {
    for (const payload of payloads.slice(0, -1)) {
      const response = await post(payload, stop);
      if (!response.ok) throw new Error((await response.json()).error.message);
      await new Promise((resume) => setTimeout(resume, PAUSE_MS));
    }
  } catch (error) {
    if (!stop.aborted) throw error;
  } finally {
    // The last one ends the session, even a stopped one.
    await post(payloads.at(-1));
    await agents.revokeAgentToken({ tokenId: token?.tokenId });
  }
}
