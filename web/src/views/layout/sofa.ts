import { type Box, boxAround, centerOf } from "./box";
import { PLATE, type Seating } from "./seats";

/** Between two plates, in their units. */
const GAP = 0.7;
const MOST_DOWN_A_SIDE = 3;
/** How many plates the width is shared among: fewer, and so larger, while they are alone at the sides. */
const COLUMNS = { usual: 4, roomy: 3.6 };

/** `count` evenly spaced values, `step` apart and centred on 0. */
const spread = (count: number, step: number) =>
  Array.from({ length: count }, (_, index) => (index - (count - 1) / 2) * step);

/**
 * The largest plates that a wide screen holds, clockwise from the lower left. The sides fill first, so that the
 * piles keep the whole height for as long as they can. `apron` is the room under each plate, in units.
 */
export function seatsForSofa(area: Box, count: number, apron: number): Seating {
  const perSide = Math.min(MOST_DOWN_A_SIDE, Math.floor(count / 2));
  const onTop = Math.ceil((count - 2 * perSide) / 2);
  const below = count - 2 * perSide - onTop;
  const columns = onTop > 0 || apron > 0 ? COLUMNS.usual : COLUMNS.roomy;
  const rows = Math.max(perSide, onTop > 0 ? MOST_DOWN_A_SIDE : 2);
  const [across, down] = [PLATE.width + GAP, PLATE.height + apron + GAP];
  const unit = Math.min(area.width / columns / across, area.height / rows / down);
  const [width, height] = [across * unit, down * unit];
  const { x, y } = centerOf(area);
  const [side, end] = [(area.width - width) / 2, (area.height - height) / 2];
  const heights = spread(perSide, area.height / perSide - (area.height / perSide - height) / 2);
  const along = (plates: number) => spread(plates, area.width / COLUMNS.usual);
  const places = [
    ...heights.map((dy) => ({ dx: -side, dy: -dy })),
    ...along(onTop).map((dx) => ({ dx, dy: -end })),
    ...heights.map((dy) => ({ dx: side, dy })),
    ...along(below).map((dx) => ({ dx: -dx, dy: end })),
  ];
  const plates = places.map(({ dx, dy }) =>
    boxAround(x + dx, y + dy - (apron * unit) / 2, PLATE.width * unit, PLATE.height * unit),
  );
  const top = onTop > 0 ? height : 0;
  // Piles that a seat has pushed down must still keep off the rail.
  const bottom = below > 0 ? height : top / 3;
  const middle = boxAround(x, y + (top - bottom) / 2, area.width - 2 * width, area.height - top - bottom);
  return { plates, unit, compact: false, middle };
}
