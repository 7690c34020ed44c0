import { describe, expect, test } from "vitest";
import { type Box, bottomOf, boxAround, contains, overlap } from "../../views/layout/box";
import { CARD_RATIO, handSpots, type Spot } from "../../views/layout/hand";
import { DECK_OFFSET, fanSpots, type Holder, lyingCard, ringBox } from "../../views/three/frame";
import { CHROME, messageBox, soloFrame } from "./frame";

/** Width, height, and the largest hand that must still give each card a 44 px target. */
const SCREENS = [
  [360, 640, 35],
  [390, 664, 40],
  [390, 844, 40],
  [640, 360, 12],
  [844, 390, 34],
  [820, 1180, 60],
  [1366, 657, 50],
  [1366, 768, 60],
  [1920, 1080, 60],
] as const;

const upTo = (most: number) => Array.from({ length: most }, (_, index) => index + 1);
const spotsIn = (holder: Holder, count: number) => handSpots(holder, count, holder.cardWidth);
const outline = ({ x, y, width }: Spot): Box => boxAround(x, y, width, width * CARD_RATIO);

function narrowest(holder: Holder, count: number): number {
  const spots = spotsIn(holder, count);
  return spots.length === count ? Math.min(...spots.flatMap(({ reach }) => [reach.width, reach.height])) : 0;
}

describe.each(SCREENS)("at %i x %i", (width, height, roomy) => {
  const frame = soloFrame(width, height);

  test("every hand, up to the whole deck, stays on the screen and off the buttons", () => {
    const allowed = { left: 7, top: 0, width: width - 14, height: height - CHROME[frame.shape].bar };
    for (const count of upTo(106)) {
      const cards = [...spotsIn(frame.hand, count), ...frame.fans.flatMap((fan) => fanSpots(fan, count))];
      expect(cards).toHaveLength(2 * count);
      expect(cards.filter((card) => !contains(allowed, outline(card)))).toEqual([]);
    }
  });

  test(`each card has a 44 px target up to ${roomy} cards, and 24 px up to 40`, () => {
    for (const count of upTo(Math.max(roomy, 40))) {
      expect(narrowest(frame.hand, count), `${count} cards`).toBeGreaterThanOrEqual(count <= roomy ? 43.99 : 24);
    }
  });
});

describe.each([320, 568, 667, 800, 1280])("%i px wide, at every height from 280 px", (width) => {
  const frames = Array.from({ length: 156 }, (_, step) => soloFrame(width, 280 + step * 4));

  test("the score, the AI's row, the piles, the message and the hand each have their own room", () => {
    for (const frame of frames) {
      const score = { left: 0, top: 0, width, height: CHROME[frame.shape].top };
      const rows = [score, ...frame.fans, ringBox(frame), frame.message, frame.hand];
      const crowded = rows.filter((row, index) =>
        rows.slice(0, index).some((above) => bottomOf(above) > row.top + 0.01),
      );
      expect(crowded, `at ${frame.height}`).toEqual([]);
      expect(lyingCard(frame, DECK_OFFSET).left).toBeGreaterThan(8);
    }
  });

  test("every card shows, with the picker open or not", () => {
    for (const frame of frames) {
      for (const count of [7, 14, 20, 30]) {
        const least = Math.min(24, (width - 90) / count);
        expect(narrowest(frame.hand, count), `${count} at ${frame.height}`).toBeGreaterThanOrEqual(least);
        expect(narrowest(frame.handOverPicker, count), `${count} at ${frame.height}`).toBeGreaterThanOrEqual(
          least / 1.4,
        );
      }
    }
  });

  test("over the picker, neither the hand nor the message covers the stack badge or the discard", () => {
    // The narrowest and lowest windows have no free room for a message of two lines.
    for (const frame of frames.filter(({ height }) => width > 320 || height >= 380)) {
      const spots = spotsIn(frame.handOverPicker, 14);
      const covers = [messageBox(frame, spots), ...spots.map(outline)];
      const kept = [{ left: 0, top: 0, width, height: CHROME[frame.shape].top }, lyingCard(frame, 0)];
      expect(
        covers.filter((box) => kept.some((clear) => overlap(box, clear))),
        `at ${frame.height}`,
      ).toEqual([]);
    }
  });
});
