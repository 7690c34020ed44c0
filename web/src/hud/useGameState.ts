import { useCallback, useSyncExternalStore } from "react";
import type { Game, GameState } from "../game/game";

/** Renders behind whatever messages are already waiting, so that a burst costs one render and not one each. */
export function useGameState(game: Game): GameState {
  const subscribe = useCallback(
    (render: () => void) => {
      // Unlike a timer or a frame, a channel is not slowed in a hidden tab, whose title must still change.
      const { port1, port2 } = new MessageChannel();
      let posted = false;
      port1.onmessage = () => {
        posted = false;
        render();
      };
      const unsubscribe = game.subscribe(() => {
        if (!posted) port2.postMessage(null);
        posted = true;
      });
      return () => {
        unsubscribe();
        port1.close();
      };
    },
    [game],
  );
  return useSyncExternalStore(subscribe, game.getState);
}
