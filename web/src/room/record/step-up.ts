import type { Game } from "../../game/game";
import type { RoomView } from "../../protocol.gen";
import { type BotRecord, LEVELS, type Level, type Nudge, nudgeFor, resultOf } from "./record";

/** Only a win at the level that has been outgrown brings the nudge, and never in the middle of a match. */
export function nudgeAt(view: RoomView, record: BotRecord): Nudge | null {
  const result = resultOf(view);
  const nudge = nudgeFor(record);
  const midMatch = view.goal !== null && view.champion === null;
  return result?.won && result.level === nudge?.beaten && view.controls && !midMatch ? nudge : null;
}

/** Keeps the table and its rules, makes every bot this level, and asks for the next round. */
export async function playLevel(game: Game, level: Level): Promise<void> {
  for (const [seat, { kind }] of game.getState().view?.seats.entries() ?? []) {
    if (kind === level || !LEVELS.some((bot) => bot === kind)) continue;
    const reply = await game.ask({ type: "set_seat", seat, kind: level });
    if (!reply.ok) return;
  }
  if (game.getState().view?.status === "finished") await game.ask({ type: "rematch" });
}
