import { parseCard } from "../cards/card";
import type { Expression } from "../faces/expression";
import type { GameEvent, RoomView, Seat } from "../protocol.gen";
import type { Cue } from "./cues";
import { nearsLimit, type Table } from "./table";

const pull = (seat: Seat, expression: Expression): Cue => ({ type: "expression", seat, expression, delayMs: 0 });

/** The faces that an event makes people pull for a moment. They show nothing that the whole table has not seen. */
export function expressionCues(event: GameEvent, { rules, seats }: RoomView): Cue[] {
  if (rules === "no_mercy") return [];
  switch (event.type) {
    case "played":
      return /^\d$/.test(parseCard(event.card).value) ? [] : [pull(event.seat, "grin")];
    case "jumped_in":
    case "uno_called":
      return [pull(event.seat, "grin")];
    case "drew":
      // A Roulette is sat through nervously, and a card drawn in turn is nothing to wince at.
      return ["turn", "timeout", "roulette"].includes(event.reason) ? [] : [pull(event.seat, "flinch")];
    case "skipped":
      return [pull(event.seat, "flinch")];
    case "skipped_all":
      return [...seats.keys()].flatMap((seat) => (seat === event.seat ? [] : pull(seat, "flinch")));
    case "uno_caught":
      return [pull(event.seat, "flinch"), pull(event.by, "grin")];
    case "challenged":
      return [pull(event.bluff ? event.seat : event.against, "grin")];
    default:
      return [];
  }
}

/** How a seat's face looks now: as the latest event left it, or else as its place in the round warrants. */
export function expressionOf({ view: { round, seats }, picture, cues }: Table, seat: Seat): Expression {
  // Until a Roulette's last card lands, the face must not know how it ends.
  if (cues.some((cue) => cue.type === "suspense" && cue.seat === seat)) return "nervous";
  if (seats[seat]?.knocked_out) return "sad";
  if (round.result?.winner === seat) return "grin";
  if (seats[seat]?.folded) return "calm";
  const pulled = cues.findLast((cue) => cue.type === "expression" && cue.seat === seat);
  if (pulled?.type === "expression") return pulled.expression;
  const cards = picture.counts[seat] ?? 0;
  return !round.result && (cards === 1 || nearsLimit(cards, round)) ? "nervous" : "calm";
}
