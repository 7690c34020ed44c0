import { useEffect, useState } from "react";
import { connectToLobby, type Reply } from "../../net/connection";
import { rememberedName } from "../../connection/storage";
import { useSession } from "../useSession";
import { chatText } from "../../text/chat";
import { connectionText } from "../../text/connection";
import { Conversation } from "./Conversation";
import { ChatFeed } from "./feed";

/** The lobby's channel. It is connected only while on screen. `name` overrides the remembered one. */
export function GlobalChat({ name }: { name?: string }) {
  const enabled = useSession()?.lobby_chat;
  const [feed, setFeed] = useState<ChatFeed | null>(null);

  useEffect(() => {
    if (!enabled) return;
    const connection = connectToLobby();
    setFeed(new ChatFeed(connection));
    return () => connection.close();
  }, [enabled]);

  async function send(text: string): Promise<Reply> {
    if (!feed) return { ok: false, code: "offline", message: connectionText.offline };
    return feed.send(text, name ?? rememberedName());
  }

  return (
    <>
      <p className="border-line border-b px-4 pb-2 text-muted text-sm leading-snug">{chatText.globalNote}</p>
      <Conversation channel="global" feed={feed} send={send} />
    </>
  );
}
