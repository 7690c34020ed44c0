import type { Animal, RoomSummary, RoomView, Seat, SeatView } from "../protocol.gen";
import { roomPath } from "./api";
import { Connection, type Diagnosis, type Reply } from "./connection";
import { diagnoseBy, type Source } from "./source";

/** How long those who were ahead in the queue are given to come back, after a restart has emptied it. */
const COURTESY_MS = 5000;

/** A seat that the watcher says is theirs. Seats are renumbered and change hands, so the name goes with the number. */
export type Claim = { seat: Seat; name: string };

/** What a watcher asks for: any seat, unless they claim one. `author` is their own public id. */
export type SeatWish = { author: string; name?: string; animal?: Animal; claim?: Claim };

export type WatchSource = Connection &
  Source & {
    /** Joins the queue, or changes the request. Unless it is refused, it is renewed on every new socket. */
    ask(wish: SeatWish): Promise<Reply>;
  };

/** The person who sits in a seat, or for whom a bot keeps it. */
export const ownerOf = (seat: SeatView | undefined): string | undefined =>
  seat?.kind === "human" ? seat.name : seat?.kept_for;

function claimedSeat(claim: Claim | undefined, { seats }: RoomView): Seat | null {
  if (!claim) return null;
  if (ownerOf(seats[claim.seat]) === claim.name) return claim.seat;
  const moved = seats.findIndex((seat) => ownerOf(seat) === claim.name);
  return moved < 0 ? null : moved;
}

/** For anybody who has the code. It asks for no seat unless it is given a wish, here or through `ask`. */
export function watchRoom(code: string, firstWish?: SeatWish): WatchSource {
  let wish = firstWish;
  let view: RoomView | undefined;
  /** Who stood ahead when the watcher was last seen in the queue. */
  let ahead: string[] = [];
  let endCourtesy: (() => void) | undefined;
  let askedSeat: Seat | null = null;

  function judge({ seated, removed, no_watching }: RoomSummary): Diagnosis {
    if (seated && wish) return "seated";
    if (removed) return "blocked";
    return no_watching ? "no_watching" : "welcome";
  }

  function send({ name, animal, claim }: SeatWish): Promise<Reply> {
    askedSeat = view ? claimedSeat(claim, view) : null;
    return connection.send({ type: "ask_seat", name, animal, seat: askedSeat });
  }

  const isPresent = (author: string) =>
    [...(view?.requests ?? []), ...(view?.seats ?? [])].some((person) => person.author === author);

  async function renew(): Promise<boolean> {
    if (wish && !isPresent(wish.author) && !ahead.every(isPresent)) {
      await new Promise<void>((resolve) => {
        endCourtesy = resolve;
        setTimeout(resolve, COURTESY_MS);
      });
    }
    if (!wish) return true;
    const reply = await send(wish);
    if (reply.ok || reply.code === "offline") return reply.ok;
    // A name that this server refuses must not cost the place. Any other refusal passes with time.
    if (reply.reason.key.startsWith("name_")) wish = { ...wish, name: undefined };
    else await new Promise((resolve) => setTimeout(resolve, COURTESY_MS));
    return renew();
  }

  const connection = new Connection(`${roomPath(code)}/watch`, diagnoseBy(code, judge), renew);
  connection.onMessage((frame) => {
    if (frame.type !== "state") return;
    view = frame.view;
    const place = view.requests.findIndex(({ author }) => author === wish?.author);
    if (place >= 0) ahead = view.requests.slice(0, place).map(({ author }) => author);
    if (ahead.every(isPresent)) endCourtesy?.();
    if (!wish?.claim) return;
    // A claim lapses with its owner, or the host would be asked to hand over somebody else's name.
    const seat = claimedSeat(wish.claim, view);
    wish = { ...wish, claim: seat === null ? undefined : { ...wish.claim, seat } };
    if (place >= 0 && seat !== askedSeat) void send(wish);
  });

  return Object.assign(connection, {
    history: async () => [],
    async ask(next: SeatWish): Promise<Reply> {
      const before = wish;
      wish = next;
      const reply = await send(next);
      if (!reply.ok && reply.code !== "offline" && wish === next) wish = before;
      return reply;
    },
  });
}
