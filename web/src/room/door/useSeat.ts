import { useEffect, useEffectEvent, useState } from "react";
import type { Game } from "../../game/game";
import { inviteLink } from "../../net/invite";
import { connectToRoom } from "../../net/source";
import { type Chat, createChat } from "../chat/chat";
import { isTemporary, knock, type Obstacle } from "./knock";
import { whenSeen } from "./whenSeen";

const KNOCK_EVERY_MS = 3000;

type RoomConnection = ReturnType<typeof connectToRoom>;

/** Makes the game, which must be listening before the first frame comes. */
export type Sit = (connection: RoomConnection) => Game;

export type Seated = { game: Game; connection: RoomConnection; chat: Chat; link: string };

/** Takes a seat and connects, or says what is in the way; null until either is known. */
export function useSeat(code: string, sit: Sit): Seated | Obstacle | "solo" | null {
  const [place, setPlace] = useState<ReturnType<typeof useSeat>>(null);
  const makeGame = useEffectEvent(sit);

  useEffect(() => {
    let active = true;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let connection: RoomConnection | undefined;
    const seen = whenSeen();

    async function enter(): Promise<void> {
      const answer = active && (await knock(code));
      if (!answer || !active) return;
      if (answer === "unseen") return seen.then(enter);
      if (isTemporary(answer)) timer = setTimeout(enter, KNOCK_EVERY_MS);
      if (typeof answer === "string") return setPlace(answer);
      connection = connectToRoom(answer.code);
      setPlace({
        connection,
        game: makeGame(connection),
        chat: createChat(connection, answer.code),
        link: inviteLink(answer.code, answer.session, location.origin),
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
