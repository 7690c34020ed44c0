import { useStore } from "zustand";
import { mutedAuthors } from "../../settings";
import type { Chat } from "./chat";

/** Lines that others wrote since this chat was last on screen. */
export function useUnread(chat: Chat): number {
  const { messages, me, readUpTo } = useStore(chat);
  const muted = useStore(mutedAuthors);
  return messages.filter(({ seq, author }) => seq > readUpTo && author !== me && !muted.has(author)).length;
}
