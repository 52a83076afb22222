import { type DependencyList, useCallback, useEffect, useState, useSyncExternalStore } from "react";
import { follow } from "@/connection";
import { useLatest } from "./load";
import { connection } from "./server";

export interface StreamState {
  /** The stream broke, and is being opened again. */
  reconnecting: boolean;
  /** A failure that reopening cannot mend. */
  error?: unknown;
}

function onVisibilityChange(listener: () => void): () => void {
  document.addEventListener("visibilitychange", listener);
  return () => document.removeEventListener("visibilitychange", listener);
}

export function useIsTabVisible(): boolean {
  return useSyncExternalStore(onVisibilityChange, () => !document.hidden);
}

/**
 * Keeps a server stream open, and reopens it after a break or a silence. A hidden tab closes it, unless
 * `whileHidden`: over HTTP/1.1, all of a browser's tabs share six connections.
 */
export function useStream<Frame>(
  open: (signal: AbortSignal) => AsyncIterable<Frame>,
  onFrame: (frame: Frame) => void,
  dependencies: DependencyList,
  { whileHidden = false }: { whileHidden?: boolean } = {},
): StreamState {
  // biome-ignore lint/correctness/useExhaustiveDependencies: they are the caller's to list
  const source = useCallback(open, dependencies);
  const receiver = useLatest(onFrame);
  const isWanted = useIsTabVisible() || whileHidden;
  const [reconnecting, setReconnecting] = useState(false);
  const [error, setError] = useState<unknown>();

  useEffect(() => {
    if (!isWanted) return;
    const closed = new AbortController();
    setError(undefined);
    follow({
      open: source,
      onFrame(frame) {
        setReconnecting(false);
        receiver.current(frame);
      },
      onBreak: () => setReconnecting(true),
      heartbeatMs: connection.heartbeatMs,
      signal: closed.signal,
    }).catch(setError);
    return () => closed.abort();
  }, [source, receiver, isWanted]);

  return { reconnecting, error };
}
