import { useEffect, useEffectEvent, useState } from "react";
import type { Game } from "../../game/game";
import { getRoom, getSession } from "../../net/api";
import { isEnding } from "../../net/connection";
import { inviteLink } from "../../net/invite";
import { type WatchSource, watchRoom } from "../../net/watch";
import { isTemporary, KNOCK_EVERY_MS, type Obstacle, obstacleOf } from "./knock";
import { whenSeen } from "./whenSeen";

export type Watching = { game: Game; connection: WatchSource; link: string };

/** Watches a room and never asks for a seat, or says what is in the way; null until either is known. */
export function useWatch(code: string, watch: (source: WatchSource) => Game): Watching | Obstacle | null {
  const [place, setPlace] = useState<Watching | Obstacle | null>(null);
  const makeGame = useEffectEvent(watch);

  useEffect(() => {
    let active = true;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let connection: WatchSource | undefined;

    function stopAt(obstacle: Obstacle): void {
      setPlace(obstacle);
      if (isTemporary(obstacle)) timer = setTimeout(look, KNOCK_EVERY_MS);
    }

    async function look(): Promise<void> {
      const [room, session] = [await getRoom(code), await getSession()];
      if (!active) return;
      if (!room.ok) return stopAt(obstacleOf(room));
      if (!session.ok) return stopAt("trouble");
      if (room.value.rules === "no_mercy") return stopAt("gone");
      if (room.value.removed) return stopAt("blocked");
      if (room.value.no_watching) return stopAt("no_watching");
      connection = watchRoom(room.value.code);
      connection.onStatus((status) => isEnding(status) && status !== "seated" && stopAt(status));
      const link = inviteLink(room.value.code, session.value, location.origin);
      setPlace({ connection, game: makeGame(connection), link });
    }

    void whenSeen().then(look);
    return () => {
      active = false;
      clearTimeout(timer);
      connection?.close();
    };
  }, [code]);

  return place;
}
