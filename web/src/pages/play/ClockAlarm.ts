import { useEffect } from "react";
import type { Game } from "../../game/game";
import type { Table } from "../../game/table";
import { DANGER_SECONDS, useSecondsLeft } from "../../hud/countdown";
import { message } from "../../i18n";
import { playSound } from "../../sound/sound";

/**
 * Ticks through the last seconds of the viewer's own turn, and says when they begin. As a hook it would render its
 * caller, and so the whole table, every second.
 */
export function ClockAlarm({ game, table }: { game: Game; table: Table | null }): null {
  const seconds = useSecondsLeft(table?.myTurn ? (table.turnClock?.deadline ?? null) : null);
  useEffect(() => {
    if (!seconds || seconds > DANGER_SECONDS) return;
    playSound("tick");
    if (seconds === DANGER_SECONDS) game.say(message("play.hurry"));
  }, [game, seconds]);
  return null;
}
