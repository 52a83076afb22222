import { useSyncExternalStore } from "react";

/** A value outside React that components can follow. */
export interface Shared<T> {
  get(): T;
  set(value: T): void;
  use(): T;
}

export function shared<T>(initial: T): Shared<T> {
  let current = initial;
  const listeners = new Set<() => void>();
  const subscribe = (listener: () => void): (() => void) => {
    listeners.add(listener);
    return () => listeners.delete(listener);
  };
  return {
    get: () => current,
    set(value) {
      current = value;
      for (const listener of listeners) listener();
    },
    use: () => useSyncExternalStore(subscribe, () => current),
  };
}

/** One of a few choices, which this browser remembers. */
export function preference<T extends string>(
  name: string,
  choices: readonly T[],
  fallback: T,
): Shared<T> {
  const key = `croupier.${name}.1`;
  const value = shared(choices.find((choice) => choice === localStorage.getItem(key)) ?? fallback);
  return {
    ...value,
    set(choice) {
      localStorage.setItem(key, choice);
      value.set(choice);
    },
  };
}
