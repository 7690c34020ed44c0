import { distinctName, type Message, message, type Player } from "../../i18n";
import type { Animal, Outcome, RoomView, Scorecard, Seat, SeatView } from "../../protocol.gen";

/** Someone who played the round (`card`), who sits at the table now (`sitter`), or both. */
export type Row = {
  seat: Seat;
  player: Player;
  name: string;
  animal: Animal | null;
  card?: Scorecard;
  sitter?: SeatView;
};

/** Those who played, in the server's order of places, then anyone who has sat down since. */
export function standings({ seats, you }: RoomView, recap: readonly Scorecard[]): Row[] {
  const everyone = [...seats, ...recap];
  const viewer = you === null ? undefined : seats[you];
  const row = (seat: Seat, person: Scorecard | SeatView, sitter: SeatView | undefined): Row => ({
    seat,
    sitter,
    name: person.name,
    // Someone may pick another at the recap.
    animal: sitter?.animal ?? person.animal ?? null,
    player: { name: distinctName(person, everyone), you: sitter !== undefined && sitter === viewer },
  });

  const played = recap.map((card, seat) => {
    // A bot has no id, and never changes seats.
    const sitter = card.author
      ? seats.find(({ author }) => author === card.author)
      : card.left
        ? undefined
        : seats[seat];
    return { ...row(seat, card, sitter), card };
  });
  const newcomers = seats.flatMap((sitter, seat) =>
    sitter.kind === "open" || played.some((other) => other.sitter === sitter) ? [] : row(seat, sitter, sitter),
  );
  return [...played.toSorted((a, b) => a.card.place - b.card.place), ...newcomers];
}

export const winnerOf = (rows: readonly Row[], { winner }: Outcome): Row | undefined =>
  rows.find(({ seat, card }) => card && seat === winner);

const ranOutOfTime = ({ card }: Row) => !!card?.folded && card.timeouts >= 2;

export function headline(rows: readonly Row[], result: Outcome): Message {
  const who = winnerOf(rows, result)?.player;
  if (who && result.reason === "last_standing") return message("game.wonStanding", { who });
  if (who) return message(result.reason === "forfeit" ? "game.wonByForfeit" : "game.won", { who });
  if (result.reason === "stalemate") return message("game.stalemate");
  return message(rows.some(ranOutOfTime) ? "recap.noWinner" : "game.abandoned");
}

/** How someone's round ended, with what their hand was `worth` if it was scored. */
export function handAtTheEnd({ card, sitter }: Row, worth?: number): Message | null {
  if (!card) return null;
  const count = card.cards_left;
  const end = card.left || !sitter ? "left" : card.knocked_out ? "knocked_out" : card.folded ? "out" : "cards";
  return worth === undefined
    ? message("recap.hand", { end, count })
    : message("recap.scoredHand", { end, count, worth });
}

/** Who the clock put out of the round, if anyone. */
export function timedOut(rows: readonly Row[]): Message | null {
  const players = rows.filter(ranOutOfTime).map(({ player }) => player);
  if (players.length === 0) return null;
  const others = players.filter(({ you }) => !you).map(({ name }) => name);
  const includesYou = others.length < players.length;
  const people = includesYou ? [message("site.you"), ...others] : others;
  return message("recap.timedOut", { people, count: players.length, includesYou });
}

/** What the next deal is: a round by itself, one more of a match, or the first of a new match. */
export type NextDeal = "rematch" | "round" | "match";

export function rematchNote({ seats, you }: RoomView, next: NextDeal): Message | null {
  if (seats.some((seat) => seat.kind === "open")) return message("recap.seatOpen");
  const asked = you !== null && !!seats[you]?.rematch;
  const others = seats.filter((seat) => seat.kind === "human" && seat.rematch !== asked);
  const [first] = others;
  if (!first) return null;
  const values = { count: others.length, name: distinctName(first, seats), next };
  return message(asked ? "recap.waitingFor" : "recap.othersReady", values);
}
