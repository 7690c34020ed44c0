import { roomPath } from "./api";

/** If the page's code never arrives, the seat must not go on looking attended. */
const UNCLAIMED_MS = 20_000;

let ahead: { path: string; socket: WebSocket; missed: Event[]; listening: AbortController } | undefined;

const connect = (path: string) => new WebSocket(`${location.origin.replace(/^http/, "ws")}${path}`);

export const seatSocketPath = (code: string): string => `${roomPath(code)}/socket`;

/** Opens a socket before the code that reads it has arrived, and keeps what happens on it for `openSocket`. */
export function openAhead(path: string): void {
  const socket = connect(path);
  const missed: Event[] = [];
  const listening = new AbortController();
  for (const type of ["open", "message", "close"]) {
    socket.addEventListener(type, (event) => missed.push(event), { signal: listening.signal });
  }
  ahead = { path, socket, missed, listening };
  setTimeout(() => {
    if (ahead?.socket !== socket) return;
    ahead = undefined;
    socket.close();
  }, UNCLAIMED_MS);
}

/** A new socket, or the one opened ahead, whose events so far come again once the caller is listening. */
export function openSocket(path: string): WebSocket {
  if (ahead?.path !== path) return connect(path);
  const { socket, missed, listening } = ahead;
  ahead = undefined;
  listening.abort();
  queueMicrotask(() => {
    for (const event of missed) socket.dispatchEvent(event);
  });
  return socket;
}
