import { createStore } from "zustand/vanilla";
import { getSession } from "../../net/api";
import type { Connection, LinkStatus } from "../../net/connection";
import type { ChatMessage, Command } from "../../protocol.gen";
import { chatReadMark } from "../../settings";
import { withMessage } from "./messages";

type ChatState = { messages: readonly ChatMessage[]; me: string | null; readUpTo: number; link: LinkStatus };
type Line = Pick<Connection, "onMessage" | "onStatus" | "send" | "status">;

export type Saying = Extract<Command, { type: "chat" | "ask_bot" }>;
export type Chat = ReturnType<typeof createChat>;

const NO_MESSAGES: ChatState = { messages: [], me: null, readUpTo: 0, link: "connecting" };

/**
 * A channel's messages, as a store. Create it together with its connection: history arrives as the socket opens.
 * `room` is the room's code; the lobby has none.
 */
export function createChat(line: Line, room?: string) {
  const mark = chatReadMark.getState();
  const store = createStore<ChatState>(() => ({
    ...NO_MESSAGES,
    readUpTo: mark.room === room ? mark.seq : 0,
    link: line.status,
  }));

  line.onStatus((link) => store.setState({ link }));
  line.onMessage((message) => {
    if (message.type === "chat") store.setState(({ messages }) => ({ messages: withMessage(messages, message) }));
  });
  void getSession().then((session) => session.ok && store.setState({ me: session.value.author }));

  return {
    ...store,
    room,
    send: (saying: Saying, name?: string) => line.send({ ...saying, ...(name && { name }) }),
    markRead(seq: number): void {
      if (seq <= store.getState().readUpTo) return;
      if (room) chatReadMark.set({ room, seq });
      store.setState({ readUpTo: seq });
    },
  };
}

/** Stands in for a channel until there is a connection to make it from. */
export const unconnectedChat: Chat = {
  ...createStore(() => NO_MESSAGES),
  room: undefined,
  send: async () => ({ ok: false, code: "offline", reason: { key: "offline" } }),
  markRead() {},
};
