import { isOffline } from "../../game/seats";
import { distinctName, type Message, message } from "../../i18n";
import type { RoomView, SeatView } from "../../protocol.gen";
import { whoWaits } from "../queue/waiting";
import { clockLabel } from "../table/wording";

const openSeats = (seats: SeatView[]): number => seats.filter((seat) => seat.kind === "open").length;

/** What the table is waiting for. */
export function progress(view: RoomView): Message {
  const { seats, host, you } = view;
  const waiting = you !== null && whoWaits(view);
  if (waiting) return waiting;
  const open = openSeats(seats);
  if (open > 0) return message("waiting.openSeats", { count: open });
  const offline = seats.filter((seat, index) => index !== you && isOffline(seat));
  const nameOf = (seat: SeatView | undefined) => (seat ? distinctName(seat, seats) : "");
  if (offline.length > 0) return message("waiting.offline", { count: offline.length, name: nameOf(offline[0]) });
  return you === host ? message("waiting.allHere") : message("waiting.hostStarts", { name: nameOf(seats[host]) });
}

/** A new seat brings a match back to the waiting room, which would otherwise look like the start of another. */
export function matchSoFar({ seats, goal }: RoomView): Message | null {
  const points = Math.max(...seats.map((seat) => seat.points));
  if (goal === null || points === 0 || points >= goal) return null;
  const names = seats.flatMap((seat) => (seat.points === points ? distinctName(seat, seats) : []));
  return message("waiting.matchGoesOn", { names, count: names.length, points });
}

/** What the host can do about open seats; for everyone else, and once there are none, the match or the clock. */
export function advice(view: RoomView): Message {
  const { controls, seats, turn_seconds } = view;
  if (!controls || controls.start) return matchSoFar(view) ?? clockLabel(turn_seconds);
  return controls.drop_open ? message("waiting.dropsOpen", { count: openSeats(seats) }) : message("waiting.fillSeats");
}
