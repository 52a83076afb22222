import type { DescService } from "@bufbuild/protobuf";
import type { Client } from "@connectrpc/connect";
import { useEffect, useState, useSyncExternalStore } from "react";
import { Connection } from "@/connection";
import { type Account, Role } from "@/gen/croupier/v1/account_pb";

export const connection = new Connection(location.origin, localStorage);
addEventListener("storage", () => connection.reread());

/** Its calls are signed in. A change gets its `idempotencyKey`, and is retried like a read. */
export function client<Service extends DescService>(service: Service): Client<Service> {
  return connection.client(service);
}

/** For the pages that are open to anyone. */
export function useOptionalAccount(): Account | undefined {
  return useSyncExternalStore(connection.subscribe, () => connection.account);
}

export function useAccount(): Account {
  const account = useOptionalAccount();
  // A page may render once more between a sign-out and its removal.
  const [first] = useState(account);
  const known = account ?? first;
  if (!known) throw new Error("This page needs a signed-in user.");
  return known;
}

/** An admin has every role. The server decides; this only hides what it would refuse. */
export function hasRole(account: Account | undefined, role: Role | undefined): boolean {
  if (role === undefined || role === Role.PLAYER) return account !== undefined;
  return account?.role === role || account?.role === Role.ADMIN;
}

/** The server's time in Unix milliseconds, anew at each tick. */
export function useServerTime(tickMs = 1000): number {
  const [, setTicks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), tickMs);
    return () => clearInterval(timer);
  }, [tickMs]);
  return connection.now();
}
