import { CARD_RATIO, type HandSpot, handSpots, TOUCH_TARGET } from "../layout/hand";

const SMALL_CARD = 58;
const SMALLEST_CARD = 48;
const GROWTH = 12;
/** How many of the widest cards would lie side by side: on a table, and where the hand has the screen to itself. */
const CARDS_ACROSS = 4.6;
const LARGE_CARDS_ACROSS = 2.3;
/** From here up there is room for a fan to bow, and to be particular about the size of the cards. */
const WIDE = 600;

/** The width on offer, the height that the hand always gets, and the most that it may take. */
export type HandSpace = { width: number; height: number; maxHeight: number };

/** A "snug" hand on a phone takes the smallest cards before a greater height, which would squeeze the piles. */
export type HandSize = "snug" | "usual" | "large";

type HandFit = { spots: HandSpot[]; height: number; wrapped: boolean; scrolls: boolean };

const suits = (spots: HandSpot[], narrowest: number) =>
  spots.every(({ reach, width }) => width >= narrowest && Math.min(reach.width, reach.height) >= TOUCH_TARGET);

/** Big cards while they fit the usual height; then a taller hand; then the smallest cards; then scrolling. */
export function fitHand(
  count: number,
  { width, height: usual, maxHeight }: HandSpace,
  size: HandSize = "usual",
): HandFit {
  const across = size === "large" ? LARGE_CARDS_ACROSS : CARDS_ACROSS;
  const widest = Math.max(SMALL_CARD / 0.85, Math.min(usual / (width < WIDE ? 1.62 : 1.72), width / across));
  const onPhone = size === "snug" ? SMALLEST_CARD : SMALL_CARD;
  const comfortable = width < WIDE ? onPhone : widest * 0.7;
  const spotsIn = (height: number) => handSpots({ left: 0, top: 0, width, height }, count, widest);
  let height = usual;
  while (height < maxHeight && !suits(spotsIn(height), comfortable)) height = Math.min(maxHeight, height + GROWTH);
  // A row for each card is the most that could help.
  while (height < usual + count * TOUCH_TARGET && !suits(spotsIn(height), SMALLEST_CARD)) height += TOUCH_TARGET;
  const spots = spotsIn(height);
  const wrapped = spots.some(({ reach, width }) => reach.height < width * CARD_RATIO);
  return { spots, height, wrapped, scrolls: height > maxHeight };
}
