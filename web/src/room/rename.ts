import type { Game } from "../game/game";
import { type Message, message, reasonMessage } from "../i18n";
import { playerName } from "../settings";

/** Renames the viewer and remembers the name, or gives the reason why not. */
export async function rename(game: Game, name: string): Promise<Message | null> {
  const reply = await game.send({ type: "rename", name });
  const { view } = game.getState();
  // If only the answer was lost, the seat shows the new name.
  if (reply.ok || view?.seats[view.you ?? -1]?.name === name) {
    playerName.set(name);
    return null;
  }
  return reply.unanswered ? message("site.unconfirmed") : reasonMessage(reply.reason);
}
