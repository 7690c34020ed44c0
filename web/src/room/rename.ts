import type { Game } from "../game/game";
import { type Message, message, reasonMessage } from "../i18n";
import { ownerOf } from "../net/watch";
import type { Animal, Command, RoomView, SeatView } from "../protocol.gen";
import { playerAnimal, playerName } from "../settings";

/** Null if it worked, or else the reason why not. If only the answer was lost, the viewer's seat `shows` it. */
async function change(game: Game, command: Command, shows: (seat: SeatView) => boolean): Promise<Message | null> {
  const reply = await game.send(command);
  const { view } = game.getState();
  const seat = view?.seats[view.you ?? -1];
  if (reply.ok || (seat && shows(seat))) return null;
  return reply.unanswered ? message("site.unconfirmed") : reasonMessage(reply.reason);
}

/** Renames the viewer and remembers the name, or gives the reason why not. */
export async function rename(game: Game, name: string): Promise<Message | null> {
  const refusal = await change(game, { type: "rename", name }, (seat) => seat.name === name);
  if (!refusal) playerName.set(name);
  return refusal;
}

/** As `rename`, for their animal. */
export async function changeAnimal(game: Game, animal: Animal): Promise<Message | null> {
  const refusal = await change(game, { type: "set_animal", animal }, (seat) => seat.animal === animal);
  if (!refusal) playerAnimal.set(animal);
  return refusal;
}

/** Who has each animal that the viewer cannot have. A bot gives its own up, but not one that it keeps for somebody. */
export function takenAnimals({ seats, you }: RoomView): Map<Animal, string> {
  return new Map(
    seats.flatMap((seat, index) => {
      const owner = ownerOf(seat);
      return seat.animal && owner !== undefined && index !== you ? [[seat.animal, owner] as const] : [];
    }),
  );
}
