import { distinctName, type Message, message } from "../../i18n";
import type { Animal, RoomView, SeatRequest } from "../../protocol.gen";

/** The player whose seat a request names, if it is a person's or is kept for one. */
export function claimedName({ seats }: RoomView, { seat }: SeatRequest): string | undefined {
  const named = seat === null ? undefined : seats[seat];
  return named?.kind === "human" ? distinctName(named, seats) : named?.kept_for;
}

/**
 * Somebody who asks for their own seat back goes by its name, and not by the one that a new browser made up.
 * While its player is at the table, that name would seem to mean them.
 */
export function requestName(view: RoomView, request: SeatRequest): string {
  const named = view.seats[request.seat ?? -1];
  const inUse = named?.kind === "human" && named.connected;
  return (inUse ? undefined : claimedName(view, request)) ?? distinctName(request, [...view.seats, ...view.requests]);
}

/** Their face goes with that name. */
export function requestAnimal({ seats }: RoomView, request: SeatRequest): Animal {
  const named = seats[request.seat ?? -1];
  const isAway = named?.kind === "human" ? !named.connected : named?.kept_for !== undefined;
  return (isAway && named?.animal) || request.animal;
}

/** "Zoe is waiting for a seat", if anybody is. */
export function whoWaits(view: RoomView, id: "queue.waiting" | "queue.waitingShort" = "queue.waiting"): Message | null {
  const names = view.requests.map((request) => requestName(view, request));
  const [name] = names;
  return name === undefined ? null : message(id, { name, names, count: names.length, more: names.length - 1 });
}
