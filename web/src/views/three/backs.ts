import { otherSeats } from "../../game/table";
import { countOnArrival, flightsTo } from "../../hud/seat/arrivals";
import type { Seat } from "../../protocol.gen";
import { bottomOf } from "../layout/box";
import { handSpots } from "../layout/hand";
import { type Frame, fanSpots } from "./frame";
import type { Cards, Place, Placement } from "./placements";

/** More of Discard All's cards than this would still be in the air when their cue ends. */
const MOST_SHED = 8;
const SHED_GAP_MS = 60;

/** The height on screen at which the viewer's cards stand on the felt. */
export const handFoot = ({ hand }: Frame) => bottomOf(hand) + hand.cardWidth * 0.35;

/** Where a seat would hold `count` cards, face down. */
export function backsAt(frame: Frame, { view }: Cards, seat: Seat, count: number): Place[] {
  const fan = frame.fans[otherSeats(view).indexOf(seat)];
  const spots = fan ? fanSpots(fan, count) : handSpots(frame.hand, count, frame.hand.cardWidth);
  const foot = fan ? bottomOf(fan) + fan.cardWidth / 2 : handFoot(frame);
  return spots.map(({ x, y, width, angle }, layer) => ({ x, y, width, angle, zone: "fan", layer, foot }));
}

/** Another's cards. They come from the deck, or all together from whoever held them before a swap or a 0. */
export function placeFan(frame: Frame, table: Cards, seat: Seat, deck: Place): Placement[] {
  const flights = flightsTo(table, seat);
  const count = countOnArrival(table, seat);
  const passage = table.cues.findLast((cue) => cue.type === "hand" && cue.to === seat);
  const origins = passage?.type === "hand" ? backsAt(frame, table, passage.from, passage.count) : [];
  return backsAt(frame, table, seat, count).map((place, index) => {
    const back = { ...place, id: `seat-${seat}-${index}`, card: null, holder: seat };
    const from = origins[index];
    if (from && passage) return { ...back, from, delayMs: passage.delayMs, passage: passage.id };
    return { ...back, from: deck, delayMs: flights.at(index - count)?.delayMs };
  });
}

/** The backs that another's Discard All sends `under` the pile. */
export function placeShed(frame: Frame, table: Cards, under: Place): Placement[] {
  return table.cues.flatMap((cue) => {
    if (cue.type !== "discard") return [];
    const held = table.picture.counts[cue.seat] ?? 0;
    const origins = backsAt(frame, table, cue.seat, held + cue.count).slice(held, held + MOST_SHED);
    return origins.map((from, index) => {
      const delayMs = cue.delayMs + index * SHED_GAP_MS;
      return { ...under, id: `shed-${cue.id}-${index}`, card: null, from, delayMs, vanishes: true };
    });
  });
}
