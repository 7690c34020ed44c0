import { useEffect, useState } from "react";
import { useStore } from "zustand";
import { t } from "../../i18n";
import type { Why } from "../../net/api";
import { connectToLobby } from "../../net/connection";
import { Spinner } from "../../ui/Spinner";
import { useSession } from "../useSession";
import { Conversation } from "./Conversation";
import { createChat, type Saying, unconnectedChat } from "./chat";

type Props = { name: string | undefined; onRefused?: (reason: Why) => void };

/** The lobby's channel, in which the player goes by `name`. It is connected only while on screen. */
export function GlobalChat({ name, onRefused }: Props) {
  const enabled = useSession()?.lobby_chat;
  const [chat, setChat] = useState(unconnectedChat);
  const dropped = useStore(chat, ({ link }) => link !== "open" && link !== "connecting");

  useEffect(() => {
    if (!enabled) return;
    const connection = connectToLobby();
    setChat(createChat(connection));
    return () => connection.close();
  }, [enabled]);

  async function send(saying: Saying) {
    const reply = await chat.send(saying, name);
    if (!reply.ok) onRefused?.(reply.reason);
    return reply;
  }

  return (
    <>
      <p className="border-line border-b px-4 pb-1.5 text-muted text-xs leading-snug sm:text-sm">
        {t("chat.publicNote")}
      </p>
      <p
        role="status"
        className="flex items-center justify-center gap-2 bg-brass font-extrabold text-ink text-sm not-empty:py-1"
      >
        {dropped && <Spinner />}
        {dropped && t("site.reconnecting")}
      </p>
      <Conversation channel="global" chat={chat} send={send} />
    </>
  );
}
