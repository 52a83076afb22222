import type { ReactNode } from "react";
import { type GetServiceStatusResponse, ServiceState } from "@/gen/croupier/v1/release_pb";
import { Notice, type Tone } from "@/ui";
import { useText } from "./messages";
import { useTranslated } from "./words";

const TONES: Partial<Record<ServiceState, Tone>> = {
  [ServiceState.OPERATIONAL]: "good",
  [ServiceState.OUTAGE]: "bad",
};

export function ServiceStatus({ status }: { status: GetServiceStatusResponse }): ReactNode {
  const [text, translated] = [useText(), useTranslated()];
  return (
    <Notice tone={TONES[status.state] ?? "gold"}>
      <strong>{text.states[status.state]}</strong>
      {translated(status.notice)}
    </Notice>
  );
}
