import { type Box, bottomOf, centerOf, contains, overlap, type Point, rightOf } from "../layout/box";

/** One way to lay a sign out, in units of its font size. */
type Shape = { width: number; height: number };

type SignPlace = { box: Box; unit: number; shape: Shape };

const SHRINK = 0.9;
/** In pixels. Any smaller, and the seat's own stamp says it better. */
const SMALLEST_UNIT = 28;

type Room = { area: Box; taken: readonly Box[] };

/** The nearest free place is at the aim, or else against an edge of something. */
function freeBoxes({ area, taken }: Room, width: number, height: number, aim: Point): Box[] {
  const lefts = [aim.x - width / 2, area.left, rightOf(area) - width];
  const tops = [aim.y - height / 2, area.top, bottomOf(area) - height];
  for (const box of taken) {
    lefts.push(box.left - width, rightOf(box));
    tops.push(box.top - height, bottomOf(box));
  }
  return [...new Set(lefts)]
    .flatMap((left) => [...new Set(tops)].map((top) => ({ left, top, width, height })))
    .filter((box) => contains(area, box) && !taken.some((other) => overlap(box, other)));
}

/** The best place for a sign that covers nothing, or null if the table has no room for one. */
export function placeSign(room: Room, shapes: readonly Shape[], largestUnit: number, aim: Point): SignPlace | null {
  let best: SignPlace | null = null;
  let bestWorth = 0;
  for (let unit = largestUnit; unit >= SMALLEST_UNIT && unit > bestWorth; unit *= SHRINK) {
    for (const shape of shapes) {
      for (const box of freeBoxes(room, shape.width * unit, shape.height * unit, aim)) {
        const { x, y } = centerOf(box);
        // Larger is better, but not at the price of standing by the wrong seat.
        const worth = unit / (1 + (Math.hypot(x - aim.x, y - aim.y) / (2 * largestUnit)) ** 2);
        if (worth > bestWorth) [best, bestWorth] = [{ box, unit, shape }, worth];
      }
    }
  }
  return best;
}
