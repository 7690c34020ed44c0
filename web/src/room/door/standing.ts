import { distinctName, type Message, message } from "../../i18n";
import type { LinkStatus } from "../../net/connection";
import { type Claim, ownerOf } from "../../net/watch";
import type { Animal, RoomView, Seat, SeatView } from "../../protocol.gen";

/** Where a watcher stands, and what will change that. */
type Standing = { title: Message; advice: Message[] };

/** A seat that a visitor could say is theirs. `away` if its owner is not at it. */
export type Candidate = Claim & { label: string; animal: Animal | null; away: boolean };

const isHere = (seat: SeatView | undefined): boolean => seat?.kind === "human" && seat.connected;

function hostName({ seats, host }: RoomView): string {
  const seat = seats[host];
  return seat ? distinctName(seat, seats) : "";
}

function claimAdvice(view: RoomView, seat: Seat): Message {
  const { seats, status } = view;
  const host = hostName(view);
  if (isHere(seats[seat])) return message("door.claim.connected");
  if (!seats.some(isHere)) return message("door.claim.deserted");
  if (!isHere(seats[view.host])) return message("door.claim.nextHost", { host });
  const mustWait = status === "playing" && seats[seat]?.kind === "human";
  return message(mustWait ? "door.claim.inRound" : "door.claim.confirm", { host });
}

function queueAdvice(view: RoomView, place: number): Message {
  if (!view.seats.some(isHere)) return message("door.queue.deserted");
  const host = hostName(view);
  if (view.status !== "playing") return message("door.queue.full", { host });
  const open = view.seats.filter(({ kind }) => kind === "open").length;
  return place <= open ? message("door.queue.afterRound") : message("door.queue.inRound", { host });
}

/** Only what the latest view bears out, and none of it while that view may be old. */
export function standingOf(view: RoomView, link: LinkStatus, author: string, asking: boolean): Standing {
  if (link === "seated" || (asking && view.seats.some((seat) => seat.author === author)))
    return { title: message("door.queue.seated"), advice: [message("door.queue.sitting")] };
  if (link !== "open")
    return { title: message("site.reconnecting"), advice: [message(asking ? "door.queue.lost" : "door.queue.stale")] };
  if (!asking) return { title: message("door.onlooker.title"), advice: [message("door.onlooker.advice")] };

  const request = view.requests.find((request) => request.author === author);
  if (!request) return { title: message("door.onlooker.title"), advice: [message("door.queue.joining")] };
  if (request.seat !== null) {
    const name = ownerOf(view.seats[request.seat]) ?? "";
    return { title: message("door.claim.title", { name }), advice: [claimAdvice(view, request.seat)] };
  }
  // Whoever asks for a seat of their own is in nobody's way.
  const place = view.requests.filter(({ seat }) => seat === null).indexOf(request) + 1;
  return {
    title: message(view.status === "playing" ? "door.started.title" : "door.full.title"),
    advice: [message("door.queue.place", { place }), queueAdvice(view, place)],
  };
}

/**
 * The seats that the viewer could claim. One that is in use counts too, since a chat app keeps its page connected,
 * and then needs somebody else to confirm. So does any for a player, who gives up a seat to ask.
 */
export function candidatesIn({ seats, you }: RoomView): Candidate[] {
  return seats.flatMap((person, seat) => {
    const name = ownerOf(person);
    const away = !isHere(person);
    const canBeConfirmed = seats.some((other, index) => index !== seat && index !== you && isHere(other));
    if (name === undefined || seat === you || !(canBeConfirmed || (away && you === null))) return [];
    return { seat, name, away, animal: person.animal, label: distinctName({ name, author: person.author }, seats) };
  });
}
