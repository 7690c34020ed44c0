import { useEffect, useState } from "react";
import type { ShownCue } from "../../game/state";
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

/** When each flight lands, reckoned from when it was first seen, so that a slow page does not fall behind. */
const landings = new WeakMap<ShownCue, number>();

/** How many cards of a draw have yet to land. A count that waits for them does not give a Roulette's end away. */
export function useCardsToCome(table: Shown, seat: Seat): number {
  const [landedId, setLandedId] = useState(0);
  const flights = shouldAnimate() ? flightsTo(table, seat) : [];
  const coming = flights.filter(({ id, delayMs }) => delayMs > 0 && id > landedId);
  useEffect(() => {
    const now = performance.now();
    const timers = coming.map((cue) => {
      const landsAt = landings.get(cue) ?? now + cue.delayMs + BRISK.flightMs;
      landings.set(cue, landsAt);
      return setTimeout(() => setLandedId((id) => Math.max(id, cue.id)), landsAt - now);
    });
    return () => timers.forEach(clearTimeout);
  });
  return coming.length;
}
