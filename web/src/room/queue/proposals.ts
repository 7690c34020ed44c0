import { type Message, message } from "../../i18n";
import type { Animal, Command, RoomView, Seat, SeatRequest } from "../../protocol.gen";
import { claimedName, requestAnimal, requestName } from "./waiting";

const MOST_SEATS = 10;

type Way = "bot" | "open" | "new" | "confirm" | "soon" | "connected" | "afterRound" | "inLine" | "full";

/** What the host can do for one request with one tap, or why they cannot yet. */
export type Proposal = {
  /** Changes when there is something new to decide, so that one that was put off is then raised again. */
  key: string;
  author: string;
  /** They say that a seat is theirs. */
  claims: boolean;
  animal: Animal;
  who: Message;
  how: Message;
  command: Command | null;
};

type Plan = { way: Way; seat?: Seat };

function forClaim({ seats }: RoomView, seat: Seat, offered: readonly Seat[]): Plan {
  if (offered.includes(seat)) return { way: "confirm", seat };
  if (seats[seat]?.kind !== "human") return { way: "afterRound" };
  return { way: seats[seat].connected ? "connected" : "soon" };
}

const isFullOfPeople = ({ seats }: RoomView): boolean =>
  seats.length >= MOST_SEATS && seats.every(({ kind }) => kind === "human");

/** One tap never gives a newcomer a seat that somebody may come back to, or one with no hand to play. */
function forNewcomer(view: RoomView, request: SeatRequest, offered: readonly Seat[]): Plan {
  const playing = view.status === "playing";
  const spare = offered.filter((index) => {
    const seat = view.seats[index];
    return seat && seat.kind !== "human" && seat.kept_for === undefined && !(playing && seat.folded);
  });
  const take = (seat: Seat): Plan => ({ way: view.seats[seat]?.kind === "open" ? "open" : "bot", seat });
  if (request.seat !== null && spare.includes(request.seat)) return take(request.seat);
  // The server gives a new seat to the first who will take any.
  const isNext = request === view.requests.find(({ seat }) => seat === null);
  if (view.controls?.add_seat && isNext) return { way: "new" };
  if (spare[0] !== undefined) return take(spare[0]);
  if (playing) return { way: isFullOfPeople(view) ? "full" : "afterRound" };
  return { way: view.controls?.add_seat ? "inLine" : "full" };
}

/** A claim to a seat that is in use may well be a stranger's, so it is not told as that player's return. */
function whoAsks(way: Way, name: string, owner: string | undefined): Message {
  if (owner === undefined) return message("queue.wants", { name });
  return way === "connected" ? message("queue.claims", { name, owner }) : message("queue.back", { name });
}

function propose(view: RoomView, request: SeatRequest): Proposal {
  const { author, seat: named } = request;
  const offered = view.controls?.give_seat.find((offer) => offer.author === author)?.seats ?? [];
  const owner = claimedName(view, request);
  const claims = named !== null && owner !== undefined;
  const { way, seat } = claims ? forClaim(view, named, offered) : forNewcomer(view, request, offered);
  const give: Command | null = seat === undefined ? null : { type: "give_seat", author, seat };
  return {
    key: `${author} ${named} ${way}`,
    author,
    claims,
    animal: requestAnimal(view, request),
    who: whoAsks(way, requestName(view, request), owner),
    how: message(`queue.how.${way}`, { bot: view.seats[seat ?? -1]?.name ?? "" }),
    command: way === "new" ? { type: "add_seat", kind: "open" } : give,
  };
}

/** One for each request, oldest first, for the host alone. */
export const proposals = (view: RoomView): Proposal[] =>
  view.controls ? view.requests.map((request) => propose(view, request)) : [];

/** The one to put before the host: a player's own hand before a newcomer's, and news of a wait last. */
export function nextPrompt(view: RoomView, putOff: readonly string[]): Proposal | null {
  const open = proposals(view).filter(({ key }) => !putOff.includes(key));
  const ready = open.filter(({ command }) => command);
  return ready.find(({ claims }) => claims) ?? ready[0] ?? open.find(({ claims }) => claims) ?? null;
}
