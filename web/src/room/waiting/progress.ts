import { distinctName, type Message, message } from "../../i18n";
import type { RoomView, SeatView } from "../../protocol.gen";

export const isOffline = (seat: SeatView): boolean => seat.kind === "human" && !seat.connected;

/** What the table is waiting for. */
export function progress({ seats, host, you }: RoomView): Message {
  const open = seats.filter((seat) => seat.kind === "open").length;
  if (open > 0) return message("waiting.openSeats", { count: open });
  const offline = seats.filter((seat, index) => index !== you && isOffline(seat));
  const nameOf = (seat: SeatView | undefined) => (seat ? distinctName(seat, seats) : "");
  if (offline.length > 0) return message("waiting.offline", { count: offline.length, name: nameOf(offline[0]) });
  return you === host ? message("waiting.allHere") : message("waiting.hostStarts", { name: nameOf(seats[host]) });
}
