import type { Card, GameEvent, Seat } from "../protocol.gen";

/** A whole hand that changes seats. */
export type Handover = { from: Seat; to: Seat };

/** The hands that an event moves: two for a swap, all for a 0, and none for anything else. */
export function handovers(event: GameEvent): Handover[] {
  if (event.type === "swapped") {
    return [
      { from: event.seat, to: event.with },
      { from: event.with, to: event.seat },
    ];
  }
  if (event.type !== "hands_passed") return [];
  const { seats, direction } = event;
  return seats.map((from, index) => ({ from, to: seats.at((index + direction) % seats.length) ?? from }));
}

/** Whose hand `seat` is given in this event, if anyone's. */
export const giverOf = (seat: Seat | null, event: GameEvent): Seat | undefined =>
  handovers(event).find(({ to }) => to === seat)?.from;

export const movesHandOf = (seat: Seat | null, event: GameEvent): boolean => giverOf(seat, event) !== undefined;

/**
 * No event carries a moved hand, so it is worked back from the `hand` that `seat` holds after the `later` events.
 * It is empty if one of them took it away again, unseen.
 */
export function handBefore(later: readonly GameEvent[], hand: readonly Card[], seat: Seat | null): Card[] {
  if (later.some((event) => movesHandOf(seat, event))) return [];
  const cards = [...hand];
  for (const event of later.toReversed()) {
    if (event.type === "played" && event.seat === seat) cards.push(event.card);
    for (const card of event.type === "drew" && event.seat === seat ? (event.cards ?? []) : []) {
      if (cards.includes(card)) cards.splice(cards.lastIndexOf(card), 1);
    }
  }
  return cards;
}
