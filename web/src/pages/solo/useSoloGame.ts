import { useEffect, useState } from "react";
import { Game } from "../../game/game";
import { browser } from "../../hud/surroundings";
import type { Why } from "../../net/api";
import { isEnding } from "../../net/connection";
import { connectToRoom } from "../../net/source";
import { soloRoom } from "../../settings";
import { soloStyle } from "./narrator";
import { findOrDealRoom } from "./room";

type Sitting = { type: "opening" } | { type: "failed"; reason: Why } | { type: "open"; game: Game };

/** This browser's game. A room that is lost in mid-play is dealt anew, unless cookies are the cause. */
export function useSoloGame(): Sitting & { retry(): void } {
  const [attempt, setAttempt] = useState({});
  const [outcome, setOutcome] = useState<{ attempt: object; sitting: Sitting }>();

  useEffect(() => {
    let close: (() => void) | undefined;
    let wanted = true;
    void findOrDealRoom().then((room) => {
      if (!wanted) return;
      if (!room.ok) return setOutcome({ attempt, sitting: { type: "failed", reason: room.reason } });
      const connection = connectToRoom(room.value);
      const game = new Game(connection, soloStyle(), browser);
      close = () => {
        game.close();
        connection.close();
      };
      connection.onStatus((status) => {
        if (!wanted || !isEnding(status)) return;
        if (status === "cookies") {
          return setOutcome({ attempt, sitting: { type: "failed", reason: { key: "no_token" } } });
        }
        soloRoom.set(null);
        setAttempt({});
      });
      setOutcome({ attempt, sitting: { type: "open", game } });
    });
    return () => {
      wanted = false;
      close?.();
    };
  }, [attempt]);

  return { ...(outcome?.attempt === attempt ? outcome.sitting : { type: "opening" }), retry: () => setAttempt({}) };
}
