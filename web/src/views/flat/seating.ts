import { SEAT_APRON } from "../../hud/SeatPlate";
import { type Seating, seatsInRows, seatsRoundTable } from "../layout/seats";

const ROOMY = "(min-width: 700px) and (min-height: 560px)";

export type SeatArea = { width: number; height: number; roomy: boolean };

export const readSeatArea = ({ clientWidth, clientHeight }: HTMLElement): SeatArea => ({
  width: clientWidth,
  height: clientHeight,
  roomy: matchMedia(ROOMY).matches,
});

/** Round the oval where there is room for one, and in rows above the piles elsewhere. */
export function seatPlaces({ width, height, roomy }: SeatArea, count: number, seated: boolean): Seating {
  const area = { left: 0, top: 0, width, height };
  return (roomy && seatsRoundTable(area, count, { closed: !seated, apron: SEAT_APRON })) || seatsInRows(area, count);
}
