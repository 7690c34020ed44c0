import { type HandSpot, handSpots } from "../layout/hand";

const TOUCH_TARGET = 44;
const SMALLEST_CARD = 58;
/** From here up there is room to be particular about the size of the cards. */
const WIDE = 600;

/** The width on offer, the height that the hand always gets, and the most that it may take. */
export type HandSpace = { width: number; height: number; maxHeight: number };

type HandFit = { spots: HandSpot[]; height: number; wrapped: boolean; scrolls: boolean };

/** Big cards while they fit the usual height; then a taller hand; then the smallest cards; then scrolling. */
export function fitHand(count: number, { width, height: usual, maxHeight }: HandSpace): HandFit {
  const widest = Math.max(SMALLEST_CARD / 0.85, Math.min(usual / (width < WIDE ? 1.62 : 1.72), width / 4.6));
  const tallest = maxHeight + count * TOUCH_TARGET;
  for (let height = usual; ; height = height < maxHeight ? Math.min(maxHeight, height + 12) : height + 12) {
    const spots = handSpots({ left: 0, top: 0, width, height }, count, widest);
    const least = height < maxHeight && width >= WIDE ? widest * 0.7 : SMALLEST_CARD;
    const roomy = spots.every(
      ({ reach, width }) => Math.min(reach.width, reach.height) >= TOUCH_TARGET && width >= least,
    );
    if (roomy || height >= tallest) {
      const wrapped = spots.some(({ reach, width }) => reach.height < width * 1.39);
      return { spots, height, wrapped, scrolls: height > maxHeight };
    }
  }
}
