import { describe, expect, test } from "vitest";
import { type Box, boxAround, contains, overlap } from "./box";
import { CARD_RATIO, handSpots } from "./hand";

const upTo = (most: number) => Array.from({ length: most }, (_, index) => index + 1);
const narrowest = (box: Box, count: number) =>
  Math.min(...handSpots(box, count, 80).flatMap(({ reach }) => [reach.width, reach.height]));

describe.each([240, 344, 552, 900])("a hand %i px wide", (width) => {
  test.each([40, 56, 70, 100, 150, 300])("and %i px high shows a part of every card, inside its box", (height) => {
    const box = { left: 30, top: 100, width, height };
    for (const count of upTo(106)) {
      const spots = handSpots(box, count, 80);
      expect(spots).toHaveLength(count);
      const cards = spots.map(({ x, y, width }) => boxAround(x, y, width, width * CARD_RATIO));
      expect(cards.filter((card) => !contains(box, card))).toEqual([]);
      const covered = spots.filter(({ reach }, index) => cards.slice(index + 1).some((card) => overlap(card, reach)));
      expect(covered, `${count} cards`).toEqual([]);
    }
  });
});

test("a hand takes more rows rather than give a card less than 44 px", () => {
  const box = { left: 0, top: 0, width: 374, height: 204 };
  for (const count of upTo(32)) expect(narrowest(box, count), `${count} cards`).toBeGreaterThanOrEqual(44);
});

test("a box too low for two rows gets one, not slivers", () => {
  expect(narrowest({ left: 0, top: 0, width: 760, height: 74 }, 30)).toBeGreaterThanOrEqual(24);
});
