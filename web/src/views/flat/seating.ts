import { SEAT_APRON } from "../../hud/SeatPlate";
import type { Box } from "../layout/box";
import { type Seating, seatsInRows, seatsRoundTable } from "../layout/seats";

const ROOMY = "(min-width: 700px) and (min-height: 560px)";

type SeatArea = { width: number; height: number; roomy: boolean };

export const readSeatArea = ({ clientWidth, clientHeight }: HTMLElement): SeatArea => ({
  width: clientWidth,
  height: clientHeight,
  roomy: matchMedia(ROOMY).matches,
});

/** Five chips fit across this, so ten seats take two rows. */
const FIVE_CHIPS_WIDE = 312;
const MOST_IN_TWO_NARROW_ROWS = 8;

const scaled = ({ left, top, width, height }: Box, by: number): Box => ({
  left: left * by,
  top: top * by,
  width: width * by,
  height: height * by,
});

/** A third row would leave no room for the piles, so a crowd on a very narrow table is drawn smaller instead. */
function inTwoRows(area: Box, count: number): Seating {
  const scale = count > MOST_IN_TWO_NARROW_ROWS ? Math.min(1, area.width / FIVE_CHIPS_WIDE) : 1;
  const { plates, unit, compact, middle } = seatsInRows(scaled(area, 1 / scale), count);
  return {
    plates: plates.map((plate) => scaled(plate, scale)),
    unit: unit * scale,
    compact,
    middle: scaled(middle, scale),
  };
}

/** Round the oval where there is room for one, and in rows above the piles elsewhere. */
export function seatPlaces({ width, height, roomy }: SeatArea, count: number, seated: boolean): Seating {
  const area = { left: 0, top: 0, width, height };
  return (roomy && seatsRoundTable(area, count, { closed: !seated, apron: SEAT_APRON })) || inTwoRows(area, count);
}
