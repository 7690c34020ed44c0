import type {
  ApiError,
  CreatedRoom,
  ErrorCode,
  History,
  Joined,
  JoinRequest,
  NewRoom,
  Reason,
  RoomSummary,
  Session,
} from "../protocol.gen";

const REQUEST_TIMEOUT_MS = 10_000;

/** The server's reason, or ours for not having reached it. `reasonMessage` words either. */
export type Why = (Reason & { message?: string }) | { key: "offline" | "unreachable" };

/** The code `offline` means that no answer came. */
export type Failure = { ok: false; code: ErrorCode | "offline"; reason: Why };
export type Result<T> = { ok: true; value: T } | Failure;

export const unreachable: Failure = { ok: false, code: "offline", reason: { key: "unreachable" } };

export const refusal = (error: ApiError): Failure => ({ ok: false, code: error.code, reason: error });

async function request<T>(method: "GET" | "POST", path: string, body?: object): Promise<Result<T>> {
  // Older browsers have no `AbortSignal.timeout`.
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), REQUEST_TIMEOUT_MS);
  try {
    const response = await fetch(path, {
      method,
      signal: patience.signal,
      ...(body && { headers: { "content-type": "application/json" }, body: JSON.stringify(body) }),
    });
    const json: unknown = await response.json();
    if (response.ok) return { ok: true, value: json as T };
    const { code, message } = json as Partial<ApiError>;
    return code && message ? refusal(json as ApiError) : unreachable;
  } catch {
    return unreachable;
  } finally {
    clearTimeout(timer);
  }
}

let session: Promise<Result<Session>> | undefined;
let latestSession: Session | null = null;

/** The session, if it has come already. */
export const knownSession = (): Session | null => latestSession;

/** Makes sure that this browser has a token. Asks once a page, unless that fails. */
export function getSession(): Promise<Result<Session>> {
  session ??= request<Session>("POST", "/api/session").then((result) => {
    if (result.ok) latestSession = result.value;
    else session = undefined;
    return result;
  });
  return session;
}

async function asPlayer<T>(method: "GET" | "POST", path: string, body?: object): Promise<Result<T>> {
  const attempt = async () => {
    const player = await getSession();
    return player.ok ? request<T>(method, path, body) : player;
  };
  const result = await attempt();
  if (result.ok || result.code !== "unauthorized") return result;
  // The cookie was cleared since the page loaded.
  session = undefined;
  return attempt();
}

export const roomPath = (code: string): string => `/api/rooms/${encodeURIComponent(code)}`;

export const createRoom = (room: NewRoom) => asPlayer<CreatedRoom>("POST", "/api/rooms", room);

export const getRoom = (code: string) => asPlayer<RoomSummary>("GET", roomPath(code));

export const getRoomWithPresence = (code: string) => asPlayer<RoomSummary>("GET", `${roomPath(code)}?presence`);

export const joinRoom = (code: string, who: JoinRequest) => asPlayer<Joined>("POST", `${roomPath(code)}/join`, who);

export const getHistory = (code: string) => asPlayer<History>("GET", `${roomPath(code)}/history`);
