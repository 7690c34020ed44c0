import type { GameEvent, PastChange, RoomView, Seat } from "../protocol.gen";
import type { EventOf } from "./style";

/** A change, and a view that has each seat's player as they were then. */
export type Past = PastChange & { view: RoomView };

/** Whether a player came back to a bot, which has a name of its own, and not from another device of theirs. */
export const relievesBot = ({ seat, name, returned }: EventOf<"took_seat">, { seats }: RoomView): boolean =>
  returned && seats[seat]?.name !== name;

function withPlayer(view: RoomView, seat: Seat, name: string, isViewer: boolean): RoomView {
  const seats = view.seats.map((held, index) => (index === seat ? { ...held, name, author: null } : held));
  return { ...view, seats, you: isViewer ? seat : view.you === seat ? null : view.you };
}

/** Events name seats. Going back from `now` through each change of hands shows whose moves they were. */
export function asTheyWere(changes: readonly PastChange[], now: RoomView): Past[] {
  let view = now;
  let keptForViewer = false;
  function undo(event: GameEvent): void {
    if (event.type === "took_seat" && (!event.returned || relievesBot(event, view))) {
      if (event.seat === view.you) keptForViewer = event.returned;
      view = withPlayer(view, event.seat, event.name, false);
    } else if (event.type === "bot_took_over") {
      view = withPlayer(view, event.seat, event.name, keptForViewer && event.seat === now.you);
    }
  }
  const past: Past[] = [];
  for (const change of changes.toReversed()) {
    past.unshift({ ...change, view });
    change.events.toReversed().forEach(undo);
  }
  return past;
}
