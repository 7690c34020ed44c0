import { playerAt } from "../../game/story";
import { type Message, message } from "../../i18n";
import type { RoomView, SeatView } from "../../protocol.gen";
import { whoWaits } from "../queue/waiting";

/** Seats are renumbered when one is dropped, so people are found by id. */
const earlier = ({ seats }: RoomView, { author }: SeatView) =>
  author === null ? undefined : seats.find((seat) => seat.author === author);

function seatNews(before: RoomView, view: RoomView, seat: SeatView, index: number): Message | null {
  const who = playerAt(view, index);
  const same = earlier(before, seat);
  if (same) return same.timed === seat.timed ? null : message(seat.timed ? "game.timed" : "game.untimed", { who });
  if (seat.kind !== "human") return null;
  const held = before.seats[index];
  if (!held || held.kind === "open") {
    return before.requests.some(({ author }) => author === seat.author) ? message("game.joined", { who }) : null;
  }
  const returned = (held.kept_for ?? held.name) === seat.name;
  return returned ? message("game.returned", { who }) : message("game.tookSeat", { who, name: held.name });
}

/** What the narrator says too, but would go unseen in the waiting room, at the recap or in a pause. */
export function peopleNews(before: RoomView, view: RoomView): Message | null {
  if (view.controls && !before.controls) return message("table.youHost");
  return view.seats.flatMap((seat, index) => seatNews(before, view, seat, index) ?? [])[0] ?? null;
}

/** Before the first deal everybody is still picking a name, which is no news. */
export function renameNews(before: RoomView, view: RoomView): Message | null {
  if (!view.round) return null;
  for (const [index, seat] of view.seats.entries()) {
    const { name } = earlier(before, seat) ?? seat;
    if (name !== seat.name)
      return message("table.renamed", { who: playerAt(view, index), before: name, name: seat.name });
  }
  return null;
}

/** For the seated, when somebody has joined the queue. */
export function queueNews(before: RoomView, view: RoomView): Message | null {
  return view.you !== null && view.requests.length > before.requests.length ? whoWaits(view) : null;
}
