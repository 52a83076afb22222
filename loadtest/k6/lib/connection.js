// A virtual user's own connection to one of the targets.

import grpc from "k6/net/grpc";

import { targets } from "./settings.js";

const CONNECT_TIMEOUT = "10s";
/** As long as a sign-in may wait for its turn. */
const CALL_TIMEOUT = "120s";

// Loaded from the files, because k6's reflection fetches only the services, not the messages inside an `Any`.
const PROTO_ROOTS = ["../../../proto", "../../../engines/vanguard/proto", "./"].map((path) =>
  decodeURI(import.meta.resolve(path).replace("file://", "")),
);
const client = new grpc.Client();

/** Every virtual user holds a copy, which slows k6's garbage collector. So a scenario adds what only it needs. */
export function loadServices(...names) {
  client.load(PROTO_ROOTS, ...names.map((name) => `croupier/v1/${name}.proto`));
}

client.load(
  PROTO_ROOTS,
  ...["economy", "lobby", "match", "staff"].map((name) => `croupier/v1/${name}.proto`),
  ...["prompt", "refusal", "setup"].map((name) => `croupier/vanguard/v1/${name}.proto`),
  "vanguard-subset.proto",
  "error-info.proto",
);

let turn = __VU;
let isConnected = false;

export class CallError extends Error {
  constructor(method, status) {
    super(`${method} failed with code ${status.code}: ${status.message}`);
    this.code = Number(status.code);
  }
}

/** Cuts every open stream. The next call connects to the next target. */
export function disconnect() {
  client.close();
  isConnected = false;
}

function connect() {
  const faults = [];
  while (!isConnected) {
    const { address, plaintext } = targets[turn++ % targets.length];
    try {
      client.connect(address, { plaintext, timeout: CONNECT_TIMEOUT });
      isConnected = true;
    } catch (error) {
      faults.push(`${address} (${error})`);
      if (faults.length === targets.length) {
        throw new Error(`cannot connect to ${faults.join(" or ")}`, { cause: error });
      }
    }
  }
}

function credentials(token) {
  return token ? { authorization: `Bearer ${token}` } : {};
}

export function call(method, request, token) {
  connect();
  const response = client.invoke(`croupier.v1.${method}`, request, {
    metadata: credentials(token),
    timeout: CALL_TIMEOUT,
  });
  if (response.status !== grpc.StatusOK) {
    throw new CallError(method, { code: response.status, message: response.error.message });
  }
  return response.message;
}

/**
 * Opens a stream, and hands each frame to `onFrame` until `finish(result)`, which resolves `done`.
 * `done` rejects if the stream fails or ends first, or if `onFrame` throws.
 * Either way, the caller then disconnects: k6's own `end()` blocks for good on a stream that has already ended.
 */
export function openStream(method, token, onFrame) {
  connect();
  const stream = new grpc.Stream(client, `croupier.v1.${method}`, { metadata: credentials(token) });
  const handle = { write: (request) => stream.write(request) };
  let isOpen = true;
  handle.done = new Promise((resolve, reject) => {
    const closing = (settle) => (value) => {
      isOpen = false;
      settle(value);
    };
    handle.finish = closing(resolve);
    handle.fail = closing(reject);
  });
  stream.on("data", (frame) => {
    try {
      if (isOpen) onFrame(frame);
    } catch (error) {
      handle.fail(error);
    }
  });
  stream.on("error", (status) => handle.fail(new CallError(method, status)));
  stream.on("end", () =>
    handle.fail(new CallError(method, { code: grpc.StatusUnavailable, message: "it ended early" })),
  );
  return handle;
}

export function isUnavailable(error) {
  return error.code === Number(grpc.StatusUnavailable);
}

export function isFailedPrecondition(error) {
  return error.code === Number(grpc.StatusFailedPrecondition);
}

export function isNotFound(error) {
  return error.code === Number(grpc.StatusNotFound);
}

export function isPermissionDenied(error) {
  return error.code === Number(grpc.StatusPermissionDenied);
}
