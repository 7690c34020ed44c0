import { useEffect, useState } from "react";
import { BRISK } from "../../game/style";
import type { Table } from "../../game/table";
import type { Seat } from "../../protocol.gen";
import { shouldAnimate } from "../surroundings";

type Shown = Pick<Table, "view" | "picture" | "cues">;

/** The cards that a seat is drawing, in the order that they set off. */
export const flightsTo = ({ cues }: Shown, seat: Seat) =>
  cues.filter((cue) => cue.type === "flight" && cue.seat === seat);

/** The size of a hand once its flights have landed. A knocked-out hand is full until the last of them is over. */
export function countOnArrival(table: Shown, seat: Seat): number {
  const { seats, round } = table.view;
  const filling = seats[seat]?.knocked_out && flightsTo(table, seat).length > 0;
  return (filling && round.hand_limit) || (table.picture.counts[seat] ?? 0);
}

/** How many cards of a draw have yet to land. A count that waits for them does not give a Roulette's end away. */
export function useCardsToCome(table: Shown, seat: Seat): number {
  const [landedId, setLandedId] = useState(0);
  const flights = shouldAnimate() ? flightsTo(table, seat).filter(({ delayMs }) => delayMs > 0) : [];
  const coming = flights.filter(({ id }) => id > landedId);
  const [next] = coming;
  const last = flights.find(({ id }) => id === landedId);
  const nextId = next?.id;
  // Delays count from the start of a draw, so each card after the first waits only for the difference.
  const waitMs =
    next && (last && last.delayMs < next.delayMs ? next.delayMs - last.delayMs : next.delayMs + BRISK.flightMs);
  useEffect(() => {
    if (nextId === undefined) return;
    const timer = setTimeout(() => setLandedId(nextId), waitMs);
    return () => clearTimeout(timer);
  }, [nextId, waitMs]);
  return coming.length;
}
