import { type Box, boxAround, centerOf } from "../layout/box";
import { CARD_RATIO, type Spot } from "../layout/hand";

/** Distances on the felt, in widths of a card lying there. */
export const RING_RADIUS = 1.08;
export const DECK_OFFSET = -1.74;

/** Room for cards, and how wide they may be. */
export type Holder = Box & { cardWidth: number };

/** Room for another's cards. Those beyond `slots` lie right behind one another, where more would blur into stripes. */
export type Fan = Holder & { slots?: number };

/** Where the cards go, in CSS pixels. The scene projects this plan, so HTML can be laid over it exactly. */
export type Frame = {
  width: number;
  height: number;
  /** The camera's angle above the table, in radians. */
  elevation: number;
  /** The centre of the discard pile. */
  piles: { x: number; y: number; cardWidth: number };
  /** The other players' cards, in playing order. */
  fans: Fan[];
  hand: Holder;
};

export const elevationFor = (width: number, height: number) => ((height > width ? 56 : 46) * Math.PI) / 180;

/** The height on screen of the ring and its margin, in card widths. */
export const ringDepth = (elevation: number) => 2 * RING_RADIUS * Math.sin(elevation) + 0.16;

/** The piles in the middle of `box`, with the deck to their left and the colour's tag to their right. */
export function pilesIn(box: Box, elevation: number, widest: number): Frame["piles"] {
  const cardWidth = Math.min(widest, box.width * 0.205, box.height / ringDepth(elevation));
  const { x, y } = centerOf(box);
  // Perspective makes the near half of the ring the larger.
  return { x, y: y - cardWidth * 0.04, cardWidth };
}

/** What is seen of a card lying `across` card widths from the centre of the ring. */
export function lyingCard({ piles: { x, y, cardWidth }, elevation }: Frame, across: number): Box {
  return boxAround(x + across * cardWidth, y, cardWidth, cardWidth * CARD_RATIO * Math.sin(elevation));
}

export function ringBox({ piles: { x, y, cardWidth }, elevation }: Frame): Box {
  const diameter = 2 * RING_RADIUS * cardWidth;
  return boxAround(x, y, diameter, diameter * Math.sin(elevation));
}

/** Room for a stack at its largest: on the ring, to the right of the discard. */
export function stackBox({ piles: { x, y, cardWidth } }: Frame): Box {
  return boxAround(x + 1.45 * cardWidth, y - 0.22 * cardWidth, 1.2 * cardWidth, 1.2 * cardWidth);
}

/** A row of backs across the middle of a holder. */
export function fanSpots(fan: Fan, count: number): Spot[] {
  const { cardWidth: width } = fan;
  const { x, y } = centerOf(fan);
  const slots = Math.min(count, fan.slots ?? count);
  const step = Math.min(width * 0.8, (fan.width - width) / Math.max(1, slots - 1));
  return Array.from({ length: count }, (_, index) => {
    const offset = (Math.min(index, slots - 1) - (slots - 1) / 2) * step;
    // The fan is held from the far side, so it bows the other way.
    const across = offset / Math.max(width * 3, ((slots - 1) / 2) * step);
    return { x: x + offset, y: y - across ** 2 * width * 0.1, width, angle: -across * 0.07 };
  });
}
