import { type Box, bottomOf, centerOf } from "./box";

export const CARD_RATIO = 7 / 5;

export const TOUCH_TARGET = 44;
/** Only a box too low for a card of a finger's width gets smaller ones, down to this. */
const SMALLEST_CARD = 24;
const MOST_ROWS = 22;

/** The centre of a card, its width and its clockwise turn in radians. */
export type Spot = { x: number; y: number; width: number; angle: number };

/** `reach` is the part of the card that no other card covers. */
export type HandSpot = Spot & { reach: Box };

type Fit = { rows: number; width: number; step: number; rowStep: number; bow: number; height: number };

/** Room kept above a hand for a card to be lifted into. */
const headroom = (cardWidth: number) => cardWidth * 0.16;

/** Null when cards of this width do not go into the box in this many rows. */
function fit(box: Box, count: number, rows: number, width: number): Fit | null {
  const perRow = Math.ceil(count / rows);
  const spare = box.height - headroom(width) - width * CARD_RATIO;
  if (spare < 0) return null;
  // A fan goes flat sooner than break into rows.
  const slack = Math.max(0, box.width - width - (perRow - 1) * (TOUCH_TARGET + 0.1));
  const bow = rows === 1 ? Math.min(Math.min(0.028 * (perRow - 1), 0.22) * width, spare / 1.5, slack / 1.6) : 0;
  const span = box.width - 1.6 * bow - width;
  const step = Math.min(Math.max(width * (rows === 1 ? 0.86 : 1.04), TOUCH_TARGET), span / Math.max(1, perRow - 1));
  const roomy = Math.max(width * CARD_RATIO * 0.62, TOUCH_TARGET);
  const rowStep = rows === 1 ? width * CARD_RATIO : Math.min(roomy, spare / (rows - 1));
  return { rows, width, step, rowStep, bow, height: width * CARD_RATIO + (rows - 1) * rowStep + bow * 1.5 };
}

/** First every card gets a finger's width, or as near as can be; then cards are as large, and rows as few, as can be. */
function merit({ rows, width, step, rowStep }: Fit): number {
  const across = Math.min(step, width) / Math.max(TOUCH_TARGET, width * 0.46);
  const down = Math.min(rowStep, width * CARD_RATIO) / Math.max(TOUCH_TARGET, width * 0.62);
  // Where fingers cannot be served, a slightly wider strip is not worth a card too small to read.
  const legible = Math.min(1, width / TOUCH_TARGET) ** 0.5;
  return Math.min(1, across, down) * legible * 10_000 + width * 0.82 ** rows;
}

function bestFit(box: Box, count: number, widest: number): Fit | null {
  let best: Fit | null = null;
  for (let rows = 1; rows <= Math.min(count, MOST_ROWS); rows++) {
    for (let width = Math.floor(widest * (rows === 1 ? 1 : 0.86)); width >= SMALLEST_CARD; width--) {
      const candidate = fit(box, count, rows, width);
      if (candidate && (!best || merit(candidate) > merit(best))) best = candidate;
    }
  }
  return best;
}

/** The height of a box that holds one fan of cards this wide. */
export const fanHeight = (cardWidth: number) => headroom(cardWidth) + cardWidth * CARD_RATIO;

/** A fan, or rows when one fan is too tight. It never leaves `box`, and each card lies over the ones before it. */
export function handSpots(box: Box, count: number, widest: number): HandSpot[] {
  const best = bestFit(box, count, widest);
  if (!best) return [];
  const { rows, width, step, rowStep, bow } = best;
  const height = width * CARD_RATIO;
  const top = bottomOf(box) - best.height - (box.height - headroom(width) - best.height) * 0.4;
  return Array.from({ length: rows }, (_, row) => {
    const length = Math.floor((count + row) / rows);
    const half = ((length - 1) * step) / 2;
    return Array.from({ length }, (_, column) => {
      const across = half > 0 ? (column * step - half) / half : 0;
      const x = centerOf(box).x + across * half;
      const y = top + row * rowStep + height / 2 + bow * across ** 2;
      const angle = half > 0 ? (1.8 * bow * across) / Math.max(half, width * 1.5) : 0;
      const reach = {
        left: x - width / 2,
        top: y - height / 2,
        width: column === length - 1 ? width : Math.min(width, step),
        height: row === rows - 1 ? height : Math.min(height, rowStep),
      };
      return { x, y, width, angle, reach };
    });
  }).flat();
}
