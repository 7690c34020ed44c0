import { drawCount, needsColor } from "../cards/card";
import type { Color, Direction, GameEvent, RoomView, Seat } from "../protocol.gen";
import type { EventOf } from "./style";

/** Something that the whole table should feel. `seat` is whom it happens to, and `count` how many cards it costs them. */
export type BigMoment =
  /** A draw card. If it is `stacked`, `count` is the whole stack, and `seat` may yet answer. A wild has a `color`. */
  | { kind: "slam"; seat: Seat; count: number; stacked: boolean; color: Color | null }
  | { kind: "take" | "verdict"; seat: Seat; count: number }
  | { kind: "caught"; seat: Seat; count: number; by: Seat }
  | { kind: "wash"; color: Color }
  | { kind: "skip" | "again" | "uno" | "knockout" | "out"; seat: Seat }
  | { kind: "reverse" | "rotate"; direction: Direction }
  | { kind: "swap"; seat: Seat; with: Seat };

const drawnBy = (seat: Seat, later: readonly GameEvent[]) =>
  later.find((event): event is EventOf<"drew"> => event.type === "drew" && event.seat === seat)?.count ?? 0;

function ofPlay({ card, color }: EventOf<"played">, later: readonly GameEvent[]): BigMoment | null {
  const named = needsColor(card) ? color : null;
  for (const event of drawCount(card) > 0 ? later : []) {
    if (event.type === "stacked")
      return { kind: "slam", seat: event.seat, count: event.stack, stacked: true, color: named };
    if (event.type === "drew" && event.reason === "penalty" && event.count > 0)
      return { kind: "slam", seat: event.seat, count: event.count, stacked: false, color: named };
  }
  return named && { kind: "wash", color: named };
}

/** The moment that the event at `index` of a frame makes, if any. The solo game has none. */
export function momentOf(events: readonly GameEvent[], index: number, { rules }: RoomView): BigMoment | null {
  const [event, ...later] = events.slice(index);
  // Whatever else a winning card does, it is the win that matters.
  const wins = later.some((other) => other.type === "ended" && other.reason === "out");
  if (!event || wins || rules === "no_mercy") return null;
  switch (event.type) {
    case "played":
      return ofPlay(event, later);
    case "drew": {
      // The other penalties are part of the moment that caused them.
      const taken = (event.reason === "stack" || event.reason === "roulette") && event.count > 0;
      return taken ? { kind: "take", seat: event.seat, count: event.count } : null;
    }
    case "color_named":
      return { kind: "wash", color: event.color };
    case "skipped":
      return drawnBy(event.seat, events) > 0 ? null : { kind: "skip", seat: event.seat };
    case "skipped_all":
      return { kind: "again", seat: event.seat };
    case "reversed":
      return { kind: "reverse", direction: event.direction };
    case "uno_called":
      return { kind: "uno", seat: event.seat };
    case "uno_caught":
      return { kind: "caught", seat: event.seat, by: event.by, count: drawnBy(event.seat, later) };
    case "challenged": {
      const loser = event.bluff ? event.against : event.seat;
      return { kind: "verdict", seat: loser, count: drawnBy(loser, later) };
    }
    case "swapped":
      return { kind: "swap", seat: event.seat, with: event.with };
    case "hands_passed":
      return { kind: "rotate", direction: event.direction };
    case "knocked_out":
      return { kind: "knockout", seat: event.seat };
    case "ended":
      return event.reason === "out" && event.winner !== null ? { kind: "out", seat: event.winner } : null;
    case "dealt":
    case "passed":
    case "stacked":
    case "reshuffled":
    case "jumped_in":
    case "discarded_all":
    case "uno_catchable":
    case "timed_out":
    case "folded":
    case "joined":
    case "left":
    case "took_seat":
    case "bot_took_over":
    case "seats_changed":
    case "renamed":
    case "animal_changed":
    case "host_changed":
    case "table_changed":
    case "timed_changed":
    case "turned_away":
    case "rematch_asked":
    case "paused":
    case "resumed":
    case "scored":
    case "match_won":
      return null;
    default:
      event satisfies never;
      return null;
  }
}

/** From 0 to 1, for a number of cards to draw. Each adds to it, the first few most. */
export const heatOf = (count: number): number => 1 - 0.5 ** (Math.max(0, count - 2) / 6);

export const heatOfMoment = (moment: BigMoment): number => ("count" in moment ? heatOf(moment.count) : 0);
