import { isWild } from "../cards/card";
import type { Expression } from "../faces/expression";
import type { Card, Color, GameEvent, RoomView, Seat } from "../protocol.gen";
import type { SoundName } from "../sound/voices";
import type { Handover } from "./hands";
import type { BigMoment } from "./moments";
import type { Piece } from "./picture";
import type { EventOf, Pace } from "./style";

export type StampKind = "skip" | "reverse" | "penalty" | "caught" | "uno" | "timeout" | "jump" | "bluff" | "knockout";

/** News that takes the story's row for a while. */
export type Headline = EventOf<"challenged" | "knocked_out">;

/** Decoration for a change that the picture shows anyway. */
export type Cue = { delayMs: number } & (
  | { type: "sound"; name: SoundName }
  /** A face-down card from the deck to a seat. */
  | { type: "flight"; seat: Seat }
  /** Face-down cards from a seat to under the top of the pile. */
  | { type: "discard"; seat: Seat; count: number }
  /** A whole hand, face down, from one seat to another. The viewer's new cards also fly as themselves. */
  | ({ type: "hand"; count: number } & Handover)
  /** Until its delay is over a Roulette is still dealing, and no words may give its end away. */
  | { type: "suspense"; seat: Seat; color: Color; heldBefore: number }
  /** The hand that knocked the viewer out, which stays until they have seen its last card land. */
  | { type: "lost_hand"; hand: readonly Piece[] }
  /** It is put on show only once its delay is over. */
  | { type: "expression"; seat: Seat; expression: Expression }
  | { type: "headline"; event: Headline }
  /** It brings its own sound, and is the one cue that may be held back or dropped. */
  | { type: "moment"; moment: BigMoment }
  | { type: "stamp"; seat: Seat; kind: StampKind; count: number }
);

export const sound = (name: SoundName, delayMs = 0): Cue => ({ type: "sound", name, delayMs });

export const flight = (seat: Seat): Cue => ({ type: "flight", seat, delayMs: 0 });

export const stamp = (seat: Seat, kind: StampKind, count = 0): Cue => ({
  type: "stamp",
  seat,
  kind,
  count,
  delayMs: 0,
});

const headline = (event: Headline): Cue => ({ type: "headline", event, delayMs: 0 });

export function landingSounds(card: Card, { flightMs }: Pace): Cue[] {
  return [sound("play", flightMs / 2), ...(isWild(card) ? [sound("wild", flightMs)] : [])];
}

/** The cues of an event in which no card travels. `earlier` are the events before it in the same frame. */
export function cuesOf(event: GameEvent, earlier: readonly GameEvent[], { you, seats }: RoomView): Cue[] {
  switch (event.type) {
    case "skipped": {
      // "+2" says more than the skip that comes with it.
      const drew = earlier.some((other) => other.type === "drew" && other.seat === event.seat);
      return drew ? [] : [stamp(event.seat, "skip")];
    }
    case "reversed": {
      const play = earlier.findLast((other) => other.type === "played");
      // Who cut in matters more, and the ring shows the new direction.
      const jumped = earlier.some((other) => other.type === "jumped_in" && other.seat === play?.seat);
      return play && !jumped ? [stamp(play.seat, "reverse")] : [];
    }
    case "skipped_all":
      return seats.flatMap(({ cards }, seat) => (seat !== event.seat && cards > 0 ? stamp(seat, "skip") : []));
    case "jumped_in":
      return [stamp(event.seat, "jump"), sound("jump")];
    case "challenged":
      return [headline(event), ...(event.bluff ? [stamp(event.against, "bluff")] : [])];
    case "knocked_out":
      return [headline(event), stamp(event.seat, "knockout")];
    case "reshuffled":
      return [sound("shuffle")];
    case "uno_called":
      return [stamp(event.seat, "uno"), sound("uno")];
    case "uno_caught":
      return [stamp(event.seat, "caught")];
    case "timed_out":
      return [stamp(event.seat, "timeout")];
    case "joined":
    case "took_seat":
    case "rematch_asked":
    case "paused":
      return [sound("pause")];
    case "resumed":
      return [sound("resume")];
    case "ended":
      // A watcher cheers for whoever wins.
      return [sound(event.winner !== null && (you ?? event.winner) === event.winner ? "win" : "end")];
    case "dealt":
    case "played":
    case "drew":
    case "passed":
    case "stacked":
    case "color_named":
    case "swapped":
    case "hands_passed":
    case "discarded_all":
    case "uno_catchable":
    case "folded":
    case "left":
    case "bot_took_over":
    case "seats_changed":
    case "renamed":
    case "animal_changed":
    case "host_changed":
    case "table_changed":
    case "timed_changed":
    case "turned_away":
    case "scored":
    case "match_won":
      return [];
    default:
      event satisfies never;
      return [];
  }
}
