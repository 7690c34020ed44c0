import { type Box, band, bottomOf, boxAround, centerOf, inset, overlap, type Point } from "./box";

/** Plates are measured in `unit`s, the font size that they are drawn at. A chip is a plate with less on it. */
export const PLATE = { width: 14, narrowest: 11.2, height: 8.8 };
const CHIP = { width: 10.5, narrowest: 5.6, height: 6.2 };
const SMALLEST_UNIT = 10;
const GAP = 5;
/** One long row of chips narrower than this cuts most names short, so it becomes two where there is height to spare. */
const READABLE_CHIP = 80;
const TWO_ROWS_HEIGHT = 280;
/** How much wider than high the room for the piles is. */
const MIDDLE_ASPECT = 2.4;
/** The share of the height that the table's far edge takes, where no seat lies over it. */
const FAR_RAIL = 0.2;
/** A table less than this much wider than high has no room for seats beside large piles. */
const NARROW_TABLE = 2;

export type Seating = {
  /** In playing order. */
  plates: Box[];
  unit: number;
  compact: boolean;
  /** What is left for the piles. */
  middle: Box;
};

/** Plates along the top of `area` from left to right, or chips in as few rows as hold them. */
export function seatsInRows(area: Box, count: number): Seating {
  const perRow = ({ narrowest }: typeof PLATE) =>
    Math.max(1, Math.floor((area.width + GAP) / (narrowest * SMALLEST_UNIT + GAP)));
  const compact = count > perRow(PLATE) || area.height < 2 * PLATE.height * SMALLEST_UNIT;
  const shape = compact ? CHIP : PLATE;
  const squeezed = count > 5 && area.width / count < READABLE_CHIP && area.height >= TWO_ROWS_HEIGHT;
  const rows = Math.max(squeezed ? 2 : 1, Math.ceil(count / perRow(shape)));
  const columns = Math.ceil(count / rows);
  const share = (area.width + GAP) / columns - GAP;
  const roomFor = Math.min(share / (compact ? 7 : 12), (area.height * 0.3) / (rows * shape.height), 12.5);
  const unit = Math.max(SMALLEST_UNIT, roomFor);
  const [width, height] = [Math.min(share, shape.width * unit), shape.height * unit];
  const plates = Array.from({ length: count }, (_, index) => {
    const row = Math.floor(index / columns);
    const across = (index % columns) - (Math.min(columns, count - row * columns) - 1) / 2;
    const y = area.top + row * (height + GAP) + height / 2;
    return boxAround(centerOf(area).x + across * (width + GAP), y, width, height);
  });
  return { plates, unit, compact, middle: band(area, area.top + rows * (height + GAP), bottomOf(area)) };
}

const RIM_POINTS = 240;

/** Clockwise round `box`, squarer than an ellipse: from its lower left to its lower right, or all the way round. */
function rim(box: Box, closed: boolean): Point[] {
  const squared = (value: number) => Math.sign(value) * Math.abs(value) ** 0.62;
  const [y, reach] = closed ? [centerOf(box).y, box.height / 2] : [bottomOf(box), box.height];
  return Array.from({ length: RIM_POINTS + 1 }, (_, index) => {
    const turn = Math.PI * (closed ? 0.5 + (2 * index) / RIM_POINTS : 1 + index / RIM_POINTS);
    return { x: centerOf(box).x + (squared(Math.cos(turn)) * box.width) / 2, y: y + squared(Math.sin(turn)) * reach };
  });
}

/** Boxes at the given shares of the way along `path`. Distance is counted in boxes, so that gaps look even. */
function boxesAlong(path: Point[], shares: number[], width: number, height: number): Box[] {
  let travelled = 0;
  const stops = path.map((point, index) => {
    const before = path[index - 1] ?? point;
    const length = Math.max(Math.abs(point.x - before.x) / width, Math.abs(point.y - before.y) / height);
    travelled += length;
    return { before, point, length, at: travelled };
  });
  return shares.flatMap((share) => {
    const stop = stops.find(({ at, length }) => length > 0 && at >= share * travelled);
    if (!stop) return [];
    const back = (stop.at - share * travelled) / stop.length;
    const between = (axis: "x" | "y") => stop.point[axis] + (stop.before[axis] - stop.point[axis]) * back;
    return boxAround(between("x"), between("y"), width, height);
  });
}

/** The largest room for the piles that no seat reaches into, if it is large enough. */
function middleOf(area: Box, seats: Box[], closed: boolean): Box | null {
  const least = Math.min(area.height * (closed ? 0.28 : 0.42), area.width * 0.17);
  for (let height = Math.min(area.height, area.width / MIDDLE_ASPECT); height >= least; height -= 4) {
    const { x, y } = centerOf(area);
    const middle = boxAround(x, closed ? y : bottomOf(area) - height / 2, height * MIDDLE_ASPECT, height);
    if (seats.some((seat) => overlap(seat, middle))) continue;
    if (closed) return middle;
    const column = band(middle, area.top, bottomOf(area));
    const above = seats.filter((seat) => overlap(seat, column)).map(bottomOf);
    return band(middle, Math.max(area.top + area.height * FAR_RAIL, ...above), bottomOf(area));
  }
  return null;
}

type Oval = {
  /** Nobody sits on the near side, so the seats go all the way round, starting there. */
  closed: boolean;
  /** Room kept under each plate, in units. */
  apron: number;
};

/** Plates clockwise round `area`, as large as leave room for the piles. Null when not even chips do. */
export function seatsRoundTable(area: Box, count: number, { closed, apron }: Oval): Seating | null {
  const largest = Math.min(area.height / (closed ? 46 : 30), area.width / 54);
  // On an open table the end seats keep away from the near side while there is room: further where it is narrow.
  const margins = area.width < area.height * NARROW_TABLE ? [1, 0.5, 0.25, 0] : [0.125, 0];
  const spreads = (closed ? [0] : margins).map((margin) =>
    Array.from({ length: count }, (_, index) =>
      closed ? index / count : count === 1 ? 0.5 : (index + margin) / (count - 1 + 2 * margin),
    ),
  );
  for (const shape of [PLATE, CHIP]) {
    for (let unit = Math.max(SMALLEST_UNIT, largest); unit >= SMALLEST_UNIT; unit -= 0.5) {
      const [width, height] = [shape.width * unit + GAP, (shape.height + apron) * unit + GAP];
      const path = rim(inset(area, width / 2, height / 2), closed);
      for (const shares of spreads) {
        const seats = boxesAlong(path, shares, width, height);
        if (seats.some((seat, index) => seats.slice(0, index).some((other) => overlap(seat, other)))) continue;
        const middle = middleOf(area, seats, closed);
        const plates = seats.map((seat) => ({ ...inset(seat, GAP / 2), height: shape.height * unit }));
        if (middle) return { plates, unit, compact: shape === CHIP, middle };
      }
    }
  }
  return null;
}
