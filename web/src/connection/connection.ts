import { type DescService, equals } from "@bufbuild/protobuf";
import { durationMs } from "@bufbuild/protobuf/wkt";
import {
  type Client,
  Code,
  ConnectError,
  createClient,
  type Interceptor,
  type Transport,
} from "@connectrpc/connect";
import { createGrpcWebTransport } from "@connectrpc/connect-web";
import {
  type Account,
  AccountSchema,
  AccountService,
  type LoginResponse,
  type RegisterResponse,
} from "../gen/croupier/v1/account_pb";
import { type HandshakeResponse, SystemService } from "../gen/croupier/v1/system_pb";
import {
  CREDENTIALS_KEY,
  type Credentials,
  DEVICE_KEY,
  readCredentials,
  type Store,
  writeCredentials,
} from "./credentials";
import { reasonOf } from "./failure";
import { newKey, retry } from "./retry";

const ATTEMPTS = 5;
const REFRESH_AHEAD_MS = 30_000;
const SAFE_TO_REPEAT =
  /^(Get|List|Find|Search|Read|Export|Consult|IssueTicket|JoinQueue|LeaveQueue)/;

/** Gives a change its `idempotency_key`, and repeats it, or a read, after a transient failure. */
const repeatWhatIsSafe: Interceptor = (next) => (request) => {
  if (request.stream) return next(request);
  const { message, method, signal } = request;
  if ("idempotencyKey" in message) {
    const keyed = { ...message, idempotencyKey: message.idempotencyKey || newKey() };
    return retry(() => next({ ...request, message: keyed }), { attempts: ATTEMPTS, signal });
  }
  const attempts = SAFE_TO_REPEAT.test(method.name) ? ATTEMPTS : 1;
  return retry(() => next(request), { attempts, signal });
};

/** One user's link to a server: their tokens, the server's clock, and clients that use both. */
export class Connection {
  /** Adds no credential and repeats nothing. */
  readonly plainTransport: Transport;
  heartbeatMs = 10_000;
  private readonly transport: Transport;
  private readonly accounts: Client<typeof AccountService>;
  private readonly listeners = new Set<() => void>();
  private clockOffsetMs = 0;
  private refreshing?: Promise<void>;
  private expiredToken?: string;
  private knownAccount?: Account;

  constructor(
    baseUrl: string,
    private readonly store: Store,
  ) {
    this.plainTransport = createGrpcWebTransport({ baseUrl });
    this.transport = createGrpcWebTransport({
      baseUrl,
      interceptors: [repeatWhatIsSafe, this.authorize],
    });
    this.accounts = createClient(AccountService, this.plainTransport);
    this.reread();
  }

  /** A client whose calls carry a fresh access token, and are repeated where that is safe. */
  client<Service extends DescService>(service: Service): Client<Service> {
    return createClient(service, this.transport);
  }

  /** Unix milliseconds on the server's clock, which deadlines are on. */
  now(): number {
    return Date.now() + this.clockOffsetMs;
  }

  setClock(serverTimeMs: bigint): void {
    this.clockOffsetMs = Number(serverTimeMs) - Date.now();
  }

  async handshake(clientVersion: string): Promise<HandshakeResponse> {
    const system = createClient(SystemService, this.plainTransport);
    const server = await retry(() => system.handshake({ clientVersion }), { attempts: ATTEMPTS });
    this.setClock(server.serverTimeMs);
    if (server.heartbeatInterval) this.heartbeatMs = durationMs(server.heartbeatInterval);
    return server;
  }

  get account(): Account | undefined {
    return this.knownAccount;
  }

  /** Calls back when `account` changes, until the returned function is called. */
  subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  async register(login: string, password: string, deviceName: string): Promise<void> {
    const deviceToken = this.store.getItem(DEVICE_KEY) ?? "";
    this.begin(await this.accounts.register({ login, password, deviceName, deviceToken }));
  }

  async signIn(login: string, password: string, deviceName: string, totpCode = ""): Promise<void> {
    const deviceToken = this.store.getItem(DEVICE_KEY) ?? "";
    this.begin(await this.accounts.login({ login, password, deviceName, totpCode, deviceToken }));
  }

  /** Forgets the tokens at once, even if the server cannot be told. */
  async signOut(): Promise<void> {
    const refreshToken = readCredentials(this.store)?.tokens.refreshToken;
    this.forget();
    if (refreshToken) await this.accounts.logout({ refreshToken });
  }

  /** Picks up a change of role or of TOTP. */
  async reloadAccount(): Promise<void> {
    const { account } = await this.client(AccountService).getAccount({});
    const saved = readCredentials(this.store);
    if (account && saved?.account.userId === account.userId) this.save({ ...saved, account });
  }

  /** Call it when another tab has written to the store. */
  reread(): void {
    const [before, after] = [this.knownAccount, readCredentials(this.store)?.account];
    if (before && after ? equals(AccountSchema, before, after) : before === after) return;
    this.knownAccount = after;
    for (const listener of this.listeners) listener();
  }

  private begin({ account, tokens, deviceToken }: LoginResponse | RegisterResponse): void {
    this.store.setItem(DEVICE_KEY, deviceToken);
    if (account && tokens) this.save({ account, tokens, refreshKey: newKey() });
  }

  private save(credentials: Credentials): void {
    writeCredentials(this.store, credentials);
    this.reread();
  }

  private forget(): void {
    this.store.removeItem(CREDENTIALS_KEY);
    this.reread();
  }

  private readonly authorize: Interceptor = (next) => async (request) => {
    const send = async (): ReturnType<typeof next> => {
      const token = await this.accessToken();
      if (token) request.header.set("authorization", `Bearer ${token}`);
      try {
        return await next(request);
      } catch (error) {
        if (isUnauthenticated(error)) this.expiredToken = token;
        throw error;
      }
    };
    try {
      return await send();
    } catch (error) {
      // The refresh that comes first either mends this or signs the user out.
      if (request.stream || !isUnauthenticated(error)) throw error;
      return send();
    }
  };

  private async accessToken(): Promise<string | undefined> {
    const saved = readCredentials(this.store);
    if (!saved) return undefined;
    const { accessToken, accessExpiresAtMs } = saved.tokens;
    const isFresh = Number(accessExpiresAtMs) - this.now() > REFRESH_AHEAD_MS;
    if (isFresh && accessToken !== this.expiredToken) return accessToken;
    this.refreshing ??= this.refresh(saved).finally(() => {
      this.refreshing = undefined;
    });
    await this.refreshing;
    return readCredentials(this.store)?.tokens.accessToken;
  }

  private async refresh({ account, tokens: spent, refreshKey }: Credentials): Promise<void> {
    // The user may sign out meanwhile, or another tab may refresh.
    const isCurrent = (): boolean => readCredentials(this.store)?.refreshKey === refreshKey;
    try {
      const request = { refreshToken: spent.refreshToken, idempotencyKey: refreshKey };
      const { tokens } = await this.accounts.refresh(request);
      if (tokens && isCurrent()) this.save({ account, tokens, refreshKey: newKey() });
    } catch (error) {
      const isRefused = isUnauthenticated(error) || hasCode(error, Code.PermissionDenied);
      if (!isRefused) throw error;
      if (isCurrent()) this.forget();
    }
  }
}

function hasCode(error: unknown, code: Code): boolean {
  return error instanceof ConnectError && error.code === code && reasonOf(error) !== undefined;
}

function isUnauthenticated(error: unknown): boolean {
  return hasCode(error, Code.Unauthenticated);
}
