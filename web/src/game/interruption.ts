import type { GameEvent, Seat } from "../protocol.gen";
import { movesHandOf } from "./hands";
import type { Intent } from "./intent";

/** How long a finger that is already on its way takes to land. */
export const IN_FLIGHT_MS = 1000;

/** A jump-in that took away a half-made move. The press that was to finish it may still come. */
export type Interruption = { by: Seat; until: number; handMoved: boolean };

export function interruptionIn(events: readonly GameEvent[], you: Seat | null, now: number): Interruption | null {
  const jump = events.find((event) => event.type === "jumped_in");
  if (!jump || jump.seat === you) return null;
  return { by: jump.seat, until: now + IN_FLIGHT_MS, handMoved: events.some((event) => movesHandOf(you, event)) };
}

/** Whether this may be that press, landing on the buttons that replaced the picker, or on a card of a new hand. */
export function isStray({ type }: Intent, { until, handMoved }: Interruption, now: number): boolean {
  return now < until && (type === "draw" || type === "challenge" || (type === "pick" && handMoved));
}
