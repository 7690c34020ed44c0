import type { Message } from "../i18n";
import type { GameEvent, PastChange, RoomView, Seat } from "../protocol.gen";
import { movesHandOf } from "./hands";
import { asTheyWere, type Past } from "./past";
import { narrate } from "./story";

const ENTRIES_KEPT = 60;

/** One stored change, told with the names that the seats had then. */
export type Entry = PastChange & { text: readonly Message[] };

/** Adds the changes that are worth a line and not there yet. */
export function withChanges(history: readonly Entry[], changes: readonly PastChange[], view: RoomView): Entry[] {
  const added = asTheyWere(changes, view)
    .filter(({ version }) => !history.some((entry) => entry.version === version))
    .map(({ view: then, ...change }) => ({ ...change, text: narrate(change.events, then) }))
    .filter(({ text }) => text.length > 0);
  return [...history, ...added].sort((a, b) => a.version - b.version).slice(-ENTRIES_KEPT);
}

const CHOICES: readonly GameEvent["type"][] = ["played", "passed", "swapped", "challenged", "color_named"];

function isMoveOf(seat: Seat | null, event: GameEvent): boolean {
  if (event.type === "drew") return event.seat === seat && (event.reason === "turn" || event.reason === "stack");
  return "seat" in event && event.seat === seat && CHOICES.includes(event.type);
}

/** Who got in ahead of a move that was sent at `version`, if somebody jumped in or `jumping` was the viewer's wish. */
export function raceWinner(history: readonly Entry[], version: number, jumping: boolean): Seat | undefined {
  const events = history.flatMap((entry) => (entry.version > version ? entry.events : []));
  const first = events.find((event) => event.type === "jumped_in" || ("seat" in event && isMoveOf(event.seat, event)));
  return first && "seat" in first && (jumping || first.type === "jumped_in") ? first.seat : undefined;
}

/** What someone who has just opened the page may not have seen: everything since they, and not a bot, last moved. */
export function sinceLastMove(changes: readonly PastChange[], now: RoomView): PastChange[] {
  const chose = ({ events, view }: Past) =>
    events.some((event) => isMoveOf(view.you, event)) && !events.some(({ type }) => type === "timed_out");
  return changes.slice(asTheyWere(changes, now).findLastIndex(chose) + 1);
}

/** How many cards a seat has drawn in its last move and since, into the hand that it holds now. */
export function newCardCount(history: readonly Entry[], seat: Seat | null): number {
  let count = 0;
  for (const event of history.flatMap(({ events }) => events)) {
    if (event.type === "dealt" || isMoveOf(seat, event) || movesHandOf(seat, event)) count = 0;
    if (event.type === "drew" && event.seat === seat) count += event.count;
  }
  return count;
}
