import { BinaryReader, WireType } from "@bufbuild/protobuf/wire";
import { Code, ConnectError } from "@connectrpc/connect";

const ERROR_INFO = "google.rpc.ErrorInfo";
const REASON_FIELD = 1;

/** The server's stable code for a failed call, such as `NOT_ENOUGH`. The transport's errors have none. */
export function reasonOf(error: unknown): string | undefined {
  if (!(error instanceof ConnectError)) return undefined;
  for (const detail of error.details) {
    if (!("type" in detail) || detail.type !== ERROR_INFO) continue;
    const reader = new BinaryReader(detail.value);
    const [field, wireType] = reader.tag();
    if (field === REASON_FIELD && wireType === WireType.LengthDelimited) return reader.string();
  }
  return undefined;
}

/** Whether the same request may succeed after a pause. It may also have been applied already. */
export function isTransient(error: unknown): boolean {
  if (!(error instanceof ConnectError)) return false;
  const isBusy = error.code === Code.Unavailable || error.code === Code.ResourceExhausted;
  return isBusy || reasonOf(error) === undefined;
}
