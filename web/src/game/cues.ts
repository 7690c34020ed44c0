import { isWild } from "../cards/card";
import type { Card, GameEvent, Seat } from "../protocol.gen";
import type { SoundName } from "../sound/voices";
import type { Pace } from "./style";

export type StampKind = "skip" | "reverse" | "penalty" | "caught" | "uno" | "timeout";

/** Decoration for a change that the picture shows anyway. A flight is a face-down card from the deck to a seat. */
export type Cue = { delayMs: number } & (
  | { type: "sound"; name: SoundName }
  | { type: "flight"; seat: Seat }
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

export function landingSounds(card: Card, { flightMs }: Pace): Cue[] {
  return [sound("play", flightMs / 2), ...(isWild(card) ? [sound("wild", flightMs)] : [])];
}

/** The cues of an event in which no card travels. `earlier` are the events before it in the same frame. */
export function cuesOf(event: GameEvent, earlier: readonly GameEvent[], you: Seat | null): Cue[] {
  switch (event.type) {
    case "skipped": {
      // "+2" says more than the skip that comes with it.
      const drew = earlier.some((other) => other.type === "drew" && other.seat === event.seat);
      return drew ? [] : [stamp(event.seat, "skip")];
    }
    case "reversed": {
      const play = earlier.findLast((other) => other.type === "played");
      return play ? [stamp(play.seat, "reverse")] : [];
    }
    case "reshuffled":
      return [sound("shuffle")];
    case "uno_called":
      return [stamp(event.seat, "uno"), sound("uno")];
    case "uno_caught":
      return [stamp(event.seat, "caught"), sound("refuse")];
    case "timed_out":
      return [stamp(event.seat, "timeout")];
    case "joined":
    case "rematch_asked":
      return [sound("pop")];
    case "ended":
      return [sound(you !== null && event.winner === you ? "win" : "end")];
    case "dealt":
    case "played":
    case "drew":
    case "passed":
    case "stacked":
    case "uno_catchable":
    case "folded":
    case "left":
    case "bot_took_over":
    case "seats_changed":
    case "renamed":
    case "host_changed":
      return [];
    default:
      event satisfies never;
      return [];
  }
}
