import { type KeyboardEvent, useState } from "react";
import type { Game } from "../../game/game";
import { keyboardAdrift } from "../../hud/focus";
import { t } from "../../i18n";
import type { RoomView } from "../../protocol.gen";
import { Tabs } from "../../ui/Tabs";
import { isComposing } from "../../ui/typing";
import { ReadersTable } from "../invites/InviteLine";
import { useSession } from "../useSession";
import { Conversation } from "./Conversation";
import type { Chat } from "./chat";
import { GlobalChat } from "./GlobalChat";
import type { Channel } from "./messages";
import { useUnread } from "./useUnread";

type Props = { game: Game; chat: Chat; view: RoomView; onEscape?: () => void };

/** Someone may be typing as the chat closes, and the rest of their word must not draw a card. */
function catchFocus(note: HTMLElement | null): void {
  if (keyboardAdrift()) note?.focus();
}

/** Chat at the table. It fills a flex column, and marks the room's lines as read, so mount it only while shown. */
export function ChatPanel({ game, chat, view, onEscape }: Props) {
  const [channel, setChannel] = useState<Channel>("room");
  const waiting = useUnread(chat);
  const unread = channel === "room" ? 0 : waiting;
  const hasLobby = useSession()?.lobby_chat !== false;
  const room = <Conversation channel="room" chat={chat} seated={view.seats} send={chat.send} />;
  const roomTab = t("chat.room.tab");

  function onKeyDown(event: KeyboardEvent) {
    if (event.key === "Escape" && !isComposing(event)) onEscape?.();
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears Escape from the controls inside
    <div data-chat data-own-keys className="flex min-h-0 flex-1 flex-col" onKeyDown={onKeyDown}>
      {view.chat !== "open" ? (
        <p ref={catchFocus} tabIndex={-1} data-closed className="px-4 py-3 text-muted text-sm outline-none">
          {t("chat.closed", { chat: view.chat })}
        </p>
      ) : hasLobby ? (
        <Tabs<Channel>
          label={t("chat.title")}
          tabs={[
            {
              key: "room",
              text: roomTab,
              label: t("chat.withUnread", { label: roomTab, count: unread }),
              badge: unread,
            },
            { key: "global", text: t("chat.global.tab") },
          ]}
          selected={channel}
          onSelect={setChannel}
        >
          {channel === "room" ? (
            room
          ) : (
            <ReadersTable value={{ game, view }}>
              <GlobalChat name={view.you === null ? undefined : view.seats[view.you]?.name} />
            </ReadersTable>
          )}
        </Tabs>
      ) : (
        room
      )}
    </div>
  );
}
