import type { MessageInitShape } from "@bufbuild/protobuf";
import { useEffect, useState } from "react";
import type { IntentSchema } from "@/gen/croupier/twin_cores/v1/intent_pb";
import type { Slot } from "@/gen/croupier/twin_cores/v1/law_pb";
import type { View } from "@/gen/croupier/twin_cores/v1/view_pb";
import type { CoresSeat } from "./game";
import { useText } from "./messages";
import { slotIn } from "./slots";
import { describeRefusal } from "./wording";

type Action = MessageInitShape<typeof IntentSchema>["action"];

/** A bridge as it is drawn until the server has answered. Without `to`, it is being deleted. */
export interface PendingBridge {
  anchor: Slot;
  to?: Slot;
  revision: bigint;
}

/** Shown beside `slot`, or else in the snackbar. */
export interface Remark {
  text: string;
  slot?: Slot;
  isError?: boolean;
}

export interface Changes {
  pending: PendingBridge | undefined;
  remark: Remark | undefined;
  say(remark: Remark | undefined): void;
  /** Says whether it was applied, and tells the user why if it was not. */
  send(action: Action, expectedRevision?: bigint): Promise<boolean>;
  connect(anchor: Slot, to: Slot): void;
  disconnect(anchor: Slot): void;
  undo(): void;
}

const REMARK_MS = 4000;

/** Sends the user's changes, and takes a bridge back if the server refuses it. */
export function useChanges(seat: CoresSeat, view: View): Changes {
  const text = useText();
  const [pending, setPending] = useState<PendingBridge>();
  const [remark, say] = useState<Remark>();

  useEffect(() => {
    const timer = remark && setTimeout(() => say(undefined), REMARK_MS);
    return () => clearTimeout(timer);
  }, [remark]);

  async function send(action: Action, expectedRevision?: bigint): Promise<boolean> {
    say(undefined);
    try {
      const rejected = await seat.send({ action, expectedRevision });
      if (!rejected) return true;
      say({ text: describeRefusal(text, rejected.reason), isError: action?.case !== "undoDelete" });
    } catch {
      say({ text: text.notApplied, isError: true });
    }
    return false;
  }

  async function sendBridge(action: Action, anchor: Slot, to?: Slot): Promise<void> {
    const own = { anchor, to, revision: view.revision };
    setPending(own);
    if (!(await send(action))) setPending((latest) => (latest === own ? undefined : latest));
  }

  return {
    // An accepted change raises the revision, so the view takes over with no gap.
    pending: pending?.revision === view.revision ? pending : undefined,
    remark,
    say,
    send,
    connect(anchor, to) {
      const action: Action = slotIn(view, anchor)?.partner
        ? { case: "moveBridge", value: { anchor, to } }
        : { case: "createBridge", value: { from: anchor, to } };
      void sendBridge(action, anchor, to);
    },
    disconnect: (anchor) => void sendBridge({ case: "deleteBridge", value: { anchor } }, anchor),
    undo() {
      if (view.undo) void send({ case: "undoDelete", value: { token: view.undo.token } });
    },
  };
}
