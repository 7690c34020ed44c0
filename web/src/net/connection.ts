import type { Command, ServerMessage } from "../protocol.gen";
import { type Failure, refusal } from "./api";
import { openSocket } from "./socket";

const QUIET_MS = 10_000;
const ANSWER_MS = 6_000;
/** Someone is waiting for this answer, so a dead socket is given up sooner. */
const COMMAND_ANSWER_MS = 3_500;
const WAKE_ANSWER_MS = 2_500;
const ASLEEP_MS = 3_000;
const FIRST_RETRY_MS = 400;
const LONGEST_RETRY_MS = 8_000;

/** This many sockets in a row that fail while HTTP works are not bad luck. */
const REFUSED_SOCKETS = 3;

const CLOSE_RESTARTING = 1012;
/** It has several causes, which only a diagnosis tells apart. */
const CLOSE_PUT_OUT = 4001;
const FINAL_CLOSES: Record<number, Ending> = { 4000: "left", 4002: "gone", 4003: "seated" };

/**
 * Why a connection stopped for good: you left, the host put you out (`blocked`), your seat went to somebody else
 * (`removed`, and you may sit down again), the browser lost your token (`cookies`), or the room is gone. A watcher's
 * also stops once they are `seated`, and when the table takes no more watchers.
 */
export type Ending = "left" | "blocked" | "removed" | "cookies" | "gone" | "seated" | "no_watching";

/** `no_socket` is `reconnecting` when the server answers HTTP and yet no socket opens. */
export type LinkStatus = "connecting" | "open" | "reconnecting" | "no_socket" | Ending;

export const isEnding = (status: LinkStatus): status is Ending =>
  !["connecting", "open", "reconnecting", "no_socket"].includes(status);

/** Why a socket would not open. `welcome`: the server has nothing against it. Null: the server did not say. */
export type Diagnosis = Ending | "welcome" | null;

/** `unanswered` marks a command that left before the socket dropped, and so may have been carried out. */
export type Reply = { ok: true } | (Failure & { unanswered?: true });

const offline: Failure = { ok: false, code: "offline", reason: { key: "offline" } };

/** Doubles up to a ceiling, and spreads out so that a restarted server is not hit by everyone at once. */
export function retryDelay(failures: number): number {
  return Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** failures) * (0.5 + Math.random() / 2);
}

/** A socket that stays up: it retries with backoff, and replaces itself when the server goes quiet. */
export class Connection {
  status: LinkStatus = "connecting";

  #path: string;
  #diagnose: (() => Promise<Diagnosis>) | undefined;
  #greet: (() => Promise<boolean>) | undefined;
  #socket: WebSocket | null = null;
  /** Given up on but left open, so that the server holds its place until another socket has been greeted. */
  #retired: WebSocket | null = null;
  #opened = false;
  #stopped = false;
  /** Leave was sent on the last socket that opened, so a seat that is then gone was given up, not taken away. */
  #leaving = false;
  #failures = 0;
  #refusedSockets = 0;
  #lastId = 0;
  /** By the wall clock, since `performance.now()` may stop while a phone sleeps. */
  #hiddenAt = document.visibilityState === "hidden" ? Date.now() : null;
  #awaited = new Map<string, (reply: Reply) => void>();
  #messageListeners = new Set<(message: ServerMessage) => void>();
  #statusListeners = new Set<(status: LinkStatus) => void>();
  /** The next ping while open, the next attempt while not. */
  #next: ReturnType<typeof setTimeout> | undefined;
  #deadline: { at: number; timer: ReturnType<typeof setTimeout> } | undefined;

  /**
   * `diagnose` is asked when a socket will not open, since browsers hide the reason. `greet` runs on the first
   * message of each socket, to renew what lasts only as long as a socket does, and says whether it did.
   */
  constructor(path: string, diagnose?: () => Promise<Diagnosis>, greet?: () => Promise<boolean>) {
    this.#greet = greet;
    this.#path = path;
    this.#diagnose = diagnose;
    window.addEventListener("online", this.#wake);
    window.addEventListener("offline", this.#wake);
    document.addEventListener("visibilitychange", this.#wake);
    this.#open();
  }

  /** Returns the function that unsubscribes. */
  onMessage = (listener: (message: ServerMessage) => void): (() => void) => {
    this.#messageListeners.add(listener);
    return () => this.#messageListeners.delete(listener);
  };

  onStatus = (listener: (status: LinkStatus) => void): (() => void) => {
    this.#statusListeners.add(listener);
    return () => this.#statusListeners.delete(listener);
  };

  /** Never rejects. Nothing is queued: without a connection the reply is `offline`. */
  send = (command: Command): Promise<Reply> => {
    const socket = this.#socket;
    if (socket?.readyState !== WebSocket.OPEN) return Promise.resolve(offline);
    const id = String(++this.#lastId);
    this.#leaving ||= command.type === "leave";
    socket.send(JSON.stringify({ ...command, id }));
    this.#expectAnswer(command.type === "ping" ? ANSWER_MS : COMMAND_ANSWER_MS);
    return new Promise((resolve) => this.#awaited.set(id, resolve));
  };

  close(): void {
    this.#stopped = true;
    this.#release();
    this.#retired?.close();
    window.removeEventListener("online", this.#wake);
    window.removeEventListener("offline", this.#wake);
    document.removeEventListener("visibilitychange", this.#wake);
  }

  #open(): void {
    const socket = openSocket(this.#path);
    this.#socket = socket;
    this.#opened = false;
    this.#expectAnswer(ANSWER_MS + this.#failures * 1000);
    socket.onopen = () => {
      this.#opened = true;
      this.#leaving = false;
      this.#refusedSockets = 0;
      this.#heard();
      this.#setStatus("open");
    };
    let greeted = false;
    socket.onmessage = (event) => {
      this.#failures = 0;
      this.#heard();
      this.#receive(JSON.parse(String(event.data)) as ServerMessage);
      if (!greeted)
        void this.#greet?.().then((renewed) => renewed && socket === this.#socket && this.#retired?.close());
      greeted = true;
      // A link may be dead one way only.
      if (this.#awaited.size > 0) this.#expectAnswer(COMMAND_ANSWER_MS);
    };
    socket.onclose = ({ code }) => {
      const final = FINAL_CLOSES[code];
      if (final) return this.#end(final);
      if (code === CLOSE_PUT_OUT) return void this.#askWhyPutOut();
      this.#retry(code === CLOSE_RESTARTING && this.#failures === 0);
    };
  }

  async #askWhyPutOut(): Promise<void> {
    this.#release();
    const diagnosis = await this.#diagnose?.();
    if (diagnosis && diagnosis !== "welcome") this.#end(diagnosis);
    else if (!this.#stopped && this.#socket === null) this.#retry(false);
  }

  async #askWhy(): Promise<void> {
    const diagnosis = await this.#diagnose?.();
    if (this.#stopped || this.status === "open") return;
    if (diagnosis === "removed" && this.#leaving) return this.#end("left");
    if (diagnosis && diagnosis !== "welcome") return this.#end(diagnosis);
    this.#refusedSockets = diagnosis ? this.#refusedSockets + 1 : 0;
    this.#setStatus(this.#refusedSockets >= REFUSED_SOCKETS ? "no_socket" : "reconnecting");
  }

  #receive(message: ServerMessage): void {
    if ((message.type === "ok" || message.type === "error") && message.id !== undefined) {
      this.#awaited.get(message.id)?.(message.type === "ok" ? { ok: true } : refusal(message));
      this.#awaited.delete(message.id);
      return;
    }
    for (const listener of this.#messageListeners) listener(message);
  }

  #heard(): void {
    this.#clearTimers();
    this.#next = setTimeout(() => this.send({ type: "ping" }), QUIET_MS);
  }

  #expectAnswer(withinMs: number): void {
    const at = Date.now() + withinMs;
    if (this.#deadline && this.#deadline.at <= at) return;
    clearTimeout(this.#deadline?.timer);
    this.#deadline = { at, timer: setTimeout(() => this.#retry(this.status === "open"), withinMs) };
  }

  /** A phone that slept may hold a socket that looks open and is dead. */
  #wake = (): void => {
    if (document.visibilityState === "hidden") {
      this.#hiddenAt ??= Date.now();
      return;
    }
    const slept = Date.now() - (this.#hiddenAt ?? Date.now()) > ASLEEP_MS && matchMedia("(pointer: coarse)").matches;
    this.#hiddenAt = null;
    if (this.#socket === null) {
      this.#clearTimers();
      this.#open();
    } else if (this.status === "open" && slept) {
      // Even a live socket now delivers old states, whose clocks would count from this moment. A new one starts
      // with a fresh state, and the status stays "open" unless it is slow to come.
      this.#release();
      this.#expectAnswer(WAKE_ANSWER_MS);
      this.#open();
    } else if (this.status === "open") {
      this.#clearTimers();
      this.#expectAnswer(WAKE_ANSWER_MS);
      void this.send({ type: "ping" });
    }
  };

  #retry(atOnce: boolean): void {
    this.#release();
    this.#next = setTimeout(() => this.#open(), atOnce ? 0 : retryDelay(this.#failures));
    this.#failures += 1;
    if (this.status !== "no_socket") this.#setStatus("reconnecting");
    if (!this.#opened) void this.#askWhy();
  }

  #end(ending: Ending): void {
    if (this.#stopped) return;
    this.close();
    this.#setStatus(ending);
  }

  /** Lets go without waiting for a close handshake, which a dead socket never finishes. */
  #release(): void {
    this.#clearTimers();
    const socket = this.#socket;
    this.#socket = null;
    if (socket) {
      socket.onopen = socket.onmessage = socket.onclose = null;
      const holdsPlace = this.#greet && socket.readyState === WebSocket.OPEN;
      if (holdsPlace && this.#retired?.readyState !== WebSocket.OPEN) this.#retired = socket;
      // Also one that is still connecting: a browser queues the next attempt behind it.
      else socket.close();
    }
    for (const resolve of this.#awaited.values()) resolve({ ...offline, unanswered: true });
    this.#awaited.clear();
  }

  #clearTimers(): void {
    clearTimeout(this.#next);
    clearTimeout(this.#deadline?.timer);
    this.#deadline = undefined;
  }

  #setStatus(status: LinkStatus): void {
    if (status === this.status) return;
    this.status = status;
    for (const listener of this.#statusListeners) listener(status);
  }
}

/** Call `getSession` first: the socket needs its cookie. */
export const connectToLobby = (): Connection => new Connection("/api/lobby/socket");
