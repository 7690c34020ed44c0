import { useSyncExternalStore } from "react";
import { getSession } from "../../net/api";
import type { Connection } from "../../net/connection";
import { readSetting, writeSetting } from "../../connection/storage";
import type { ChatMessage } from "../../protocol.gen";
import { withMessage } from "./messages";
import { useMuted } from "./muted";

type FeedState = { messages: readonly ChatMessage[]; me: string | null; readUpTo: number; online: boolean };
type Line = Pick<Connection, "onMessage" | "onStatus" | "send" | "status">;

/** One room is remembered, so that a refresh does not make its history unread again. */
function rememberedReadMark(room: string): number {
  const [code, seq] = (readSetting("chat-read") ?? "").split(":");
  return code === room ? Number(seq) || 0 : 0;
}

/** A channel's messages. Create it together with its connection: history arrives as the socket opens. */
export class ChatFeed {
  #state: FeedState;
  #listeners = new Set<() => void>();
  #line: Line;
  #room: string | undefined;

  /** `room` is the room's code; the lobby has none. */
  constructor(line: Line, room?: string) {
    this.#line = line;
    this.#room = room;
    this.#state = {
      messages: [],
      me: null,
      readUpTo: room ? rememberedReadMark(room) : 0,
      online: line.status === "open",
    };
    line.onStatus((status) => this.#update({ online: status === "open" }));
    line.onMessage((message) => {
      if (message.type === "chat") this.#update({ messages: withMessage(this.#state.messages, message) });
    });
    void getSession().then((session) => session.ok && this.#update({ me: session.value.author }));
  }

  get room(): string | undefined {
    return this.#room;
  }

  subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  snapshot = (): FeedState => this.#state;

  send(text: string, name?: string) {
    return this.#line.send({ type: "chat", text, ...(name && { name }) });
  }

  markRead(seq: number): void {
    if (seq <= this.#state.readUpTo) return;
    if (this.#room) writeSetting("chat-read", `${this.#room}:${seq}`);
    this.#update({ readUpTo: seq });
  }

  #update(change: Partial<FeedState>): void {
    this.#state = { ...this.#state, ...change };
    for (const listener of this.#listeners) listener();
  }
}

const NO_FEED: FeedState = { messages: [], me: null, readUpTo: 0, online: false };
const noSnapshot = () => NO_FEED;
const noSubscription = () => () => {};

export function useFeed(feed: ChatFeed | null): FeedState {
  return useSyncExternalStore(feed?.subscribe ?? noSubscription, feed?.snapshot ?? noSnapshot, noSnapshot);
}

/** Lines that others wrote since this feed was last on screen. */
export function useUnread(feed: ChatFeed | null): number {
  const { messages, me, readUpTo } = useFeed(feed);
  const muted = useMuted();
  return messages.filter(({ seq, author }) => seq > readUpTo && author !== me && !muted.has(author)).length;
}
