import { expect, test } from "vitest";
import { fitHand } from "./hand-fit";

const PHONE = { width: 374, height: 146, maxHeight: 249 };
const SPACES = [
  PHONE,
  { width: 274, height: 168, maxHeight: 168 },
  { width: 304, height: 132, maxHeight: 144 },
  { width: 344, height: 141, maxHeight: 236 },
  { width: 414, height: 258, maxHeight: 258 },
  { width: 1000, height: 169, maxHeight: 238 },
  { width: 1472, height: 224, maxHeight: 335 },
];

const rowsOf = (count: number) => {
  const tops = fitHand(count, PHONE).spots.map(({ y }) => y);
  return [...new Set(tops)].map((row) => tops.filter((y) => y === row).length);
};

test.each(SPACES)("any hand keeps every card inside $width px, with a 44 px target", (space) => {
  for (let count = 0; count <= 107; count++) {
    const { spots, height, scrolls } = fitHand(count, space);
    expect(spots).toHaveLength(count);
    expect(scrolls).toBe(height > space.maxHeight);
    const misplaced = spots.filter(({ width, reach: { left, top, ...reach } }) => {
      const small = width < 48 || Math.min(reach.width, reach.height) < 43.99;
      return small || left < -0.01 || left + width > space.width + 0.01 || top + width * 1.4 > height + 0.01;
    });
    expect(misplaced).toEqual([]);
  }
});

test("a phone shows eight a row in four rows, and scrolls past that", () => {
  expect([rowsOf(32), fitHand(32, PHONE).scrolls]).toEqual([[8, 8, 8, 8], false]);
  expect([rowsOf(33).length, fitHand(33, PHONE).scrolls]).toEqual([5, true]);
});

test("rows are evened out, so that no card sits alone", () => {
  expect(rowsOf(25)).toEqual([6, 6, 6, 7]);
});

test("a snug hand of 24 takes three rows on a small phone, not four", () => {
  const space = { width: 356, height: 141, maxHeight: 226 };
  expect([fitHand(24, space).height, fitHand(24, space, "snug").height]).toEqual([225, 165]);
});
