import { type DependencyList, useCallback, useEffect, useRef, useState } from "react";
import { describeFailure } from "./failures";
import { toast } from "./toasts";

export interface Load<T> {
  /** It stays during a reload, and goes when the dependencies change. */
  data: T | undefined;
  error: unknown;
  loading: boolean;
  reload(): void;
  /** Replaces the data, such as with what a change has returned. */
  set(data: T): void;
}

/** Loads now, and again whenever one of `dependencies` changes. */
export function useLoad<T>(
  load: (signal: AbortSignal) => Promise<T>,
  dependencies: DependencyList,
): Load<T> {
  // biome-ignore lint/correctness/useExhaustiveDependencies: they are the caller's to list
  const source = useCallback(load, dependencies);
  const [round, setRound] = useState(0);
  const [last, setLast] = useState<{ source: unknown; round: number; data?: T; error?: unknown }>();

  useEffect(() => {
    const stale = new AbortController();
    source(stale.signal).then(
      (data) => stale.signal.aborted || setLast({ source, round, data }),
      (error: unknown) => stale.signal.aborted || setLast({ source, round, error }),
    );
    return () => stale.abort();
  }, [source, round]);

  const current = last?.source === source ? last : undefined;
  const loading = current?.round !== round;
  return {
    data: current?.data,
    error: loading ? undefined : current?.error,
    loading,
    reload: useCallback(() => setRound((before) => before + 1), []),
    set: useCallback((data: T) => setLast({ source, round, data }), [source, round]),
  };
}

/** Keeps the old data while the new is loading, so that what shows it neither flickers nor loses its state. */
export function useKept<T>(load: Load<T>): Load<T> {
  const [last, setLast] = useState<T>();
  if (!load.loading && load.data !== last) setLast(load.data);
  return load.loading ? { ...load, data: load.data ?? last } : load;
}

export interface Action<Arguments extends unknown[]> {
  /** Never throws. Says whether it succeeded, and does nothing while an earlier run is pending. */
  run(...parameters: Arguments): Promise<boolean>;
  pending: boolean;
  error: unknown;
}

/** A change that the user asks for. A failure becomes a toast, unless the page shows `error` itself. */
export function useAction<Arguments extends unknown[]>(
  act: (...parameters: Arguments) => Promise<unknown>,
  { quiet = false }: { quiet?: boolean } = {},
): Action<Arguments> {
  const [state, setState] = useState<{ pending: boolean; error?: unknown }>({ pending: false });
  const isRunning = useRef(false);

  async function run(...parameters: Arguments): Promise<boolean> {
    if (isRunning.current) return false;
    isRunning.current = true;
    setState({ pending: true });
    try {
      await act(...parameters);
      setState({ pending: false });
      return true;
    } catch (error) {
      setState({ pending: false, error });
      if (!quiet) toast(describeFailure(error), "bad");
      return false;
    } finally {
      isRunning.current = false;
    }
  }
  return { run, pending: state.pending, error: state.error };
}

export interface PageOf<Item> {
  items: Item[];
  nextPageToken: string;
}

export interface Pages<Item> extends Load<PageOf<Item>> {
  /** Appends the next page. */
  more: Action<[]>;
}

/** A list that the server gives page by page. */
export function usePages<Item>(
  loadPage: (pageToken: string) => Promise<PageOf<Item>>,
  dependencies: DependencyList,
): Pages<Item> {
  const list = useLoad(() => loadPage(""), dependencies);
  const latest = useLatest(list);
  const more = useAction(async () => {
    const before = list.data;
    if (!before?.nextPageToken) return;
    const next = await loadPage(before.nextPageToken);
    if (latest.current.data !== before) return;
    latest.current.set({ ...next, items: [...before.items, ...next.items] });
  });
  return { ...list, more };
}

/** Lets a long-lived callback see the values of the last render. */
export function useLatest<T>(value: T): { readonly current: T } {
  const latest = useRef(value);
  useEffect(() => {
    latest.current = value;
  });
  return latest;
}
