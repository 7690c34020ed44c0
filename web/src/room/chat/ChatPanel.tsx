import { useState } from "react";
import { useSession } from "../useSession";
import { chatText } from "../../text/chat";
import { Tabs } from "../../ui/Tabs";
import { Conversation } from "./Conversation";
import { type ChatFeed, useUnread } from "./feed";
import { GlobalChat } from "./GlobalChat";
import type { Channel } from "./messages";

/**
 * Chat at the table. It fills a flex column, and marks the room's lines as read, so mount it only while it is shown.
 * `name` is the player's name in the room, which they also go by in the lobby.
 */
export function ChatPanel({ feed, name }: { feed: ChatFeed; name?: string }) {
  const [channel, setChannel] = useState<Channel>("room");
  const unread = useUnread(channel === "room" ? null : feed);
  const room = <Conversation channel="room" feed={feed} send={(text) => feed.send(text)} />;

  if (useSession()?.lobby_chat === false) return room;
  return (
    <Tabs<Channel>
      label={chatText.title}
      tabs={[
        {
          key: "room",
          text: chatText.tabs.room,
          label: chatText.withUnread(chatText.tabs.room, unread),
          badge: unread,
        },
        { key: "global", text: chatText.tabs.global },
      ]}
      selected={channel}
      onSelect={setChannel}
    >
      {channel === "room" ? room : <GlobalChat name={name} />}
    </Tabs>
  );
}
