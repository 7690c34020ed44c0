import { useEffect, useState } from "react";
import type { Connection } from "../../net/connection";
import { inviteLink } from "../../net/invite";
import { connectToRoom } from "../../net/source";
import { type Chat, createChat } from "../../room/chat/chat";
import { isTemporary, knock, type Obstacle } from "../model/door";
import { TableStore } from "../model/store";

const KNOCK_EVERY_MS = 3000;

export type Seated = { connection: Connection; store: TableStore; feed: Chat; link: string };

/** Takes a seat and connects, or says what is in the way; null until either is known. */
export function useSeat(code: string): Seated | Obstacle | "solo" | null {
  const [place, setPlace] = useState<ReturnType<typeof useSeat>>(null);

  useEffect(() => {
    let active = true;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let connection: Connection | undefined;

    async function enter() {
      const entry = await knock(code);
      if (!active) return;
      if (typeof entry === "string") {
        if (entry !== "solo" && isTemporary(entry)) timer = setTimeout(enter, KNOCK_EVERY_MS);
        return setPlace(entry);
      }
      connection = connectToRoom(entry.code);
      connection.onStatus((status) => {
        if (status === "left" || status === "blocked" || status === "removed") setPlace(status);
        if (status === "gone") setPlace("unknown");
      });
      setPlace({
        connection,
        store: new TableStore(connection),
        feed: createChat(connection, entry.code),
        link: inviteLink(entry.code, entry.session, location.origin),
      });
    }

    void enter();
    return () => {
      active = false;
      clearTimeout(timer);
      connection?.close();
    };
  }, [code]);

  return place;
}
