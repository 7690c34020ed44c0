import { describe, expect, test } from "vitest";
import { type Box, centerOf, contains, overlap } from "./box";
import { type Seating, seatsInRows, seatsRoundTable } from "./seats";

const COUNTS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

function expectRoomForAll({ plates, middle, unit }: Seating, area: Box, count: number): void {
  const boxes = [...plates, middle];
  expect(plates).toHaveLength(count);
  expect(boxes.filter((box) => !contains(area, box))).toEqual([]);
  expect(boxes.filter((box, index) => boxes.slice(0, index).some((other) => overlap(box, other)))).toEqual([]);
  expect(Math.min(...plates.flatMap(({ width, height }) => [width, height]))).toBeGreaterThanOrEqual(56);
  expect(unit).toBeGreaterThanOrEqual(10);
}

describe.each(COUNTS)("%i seats", (count) => {
  test.each([
    [310, 240],
    [348, 290],
    [378, 450],
    [680, 600],
  ])("take at most two rows of %i x %i, in reading order", (width, height) => {
    const area = { left: 6, top: 2, width, height };
    const seating = seatsInRows(area, count);
    expectRoomForAll(seating, area, count);
    expect(new Set(seating.plates.map(({ top }) => top)).size).toBeLessThanOrEqual(2);
    expect(seating.plates.toSorted((a, b) => a.top - b.top || a.left - b.left)).toEqual(seating.plates);
  });

  test.each([
    [800, 760, false],
    [960, 440, false],
    [1260, 440, false],
    [1900, 680, false],
    [1260, 620, true],
    [1900, 980, true],
  ])("go clockwise round %i x %i (all the way: %s)", (width, height, closed) => {
    const area = { left: 10, top: 4, width, height };
    const seating = seatsRoundTable(area, count, { closed, apron: 4 });
    if (!seating) throw new Error("No seating");
    expectRoomForAll(seating, area, count);
    const middle = centerOf(seating.middle);
    const bearings = seating.plates
      .map(centerOf)
      .map(({ x, y }) => (Math.atan2(Math.round(middle.x - x), y - middle.y) + 2 * Math.PI) % (2 * Math.PI));
    expect(bearings).toEqual(bearings.toSorted((a, b) => a - b));
  });
});

test("a table too small to sit round says so", () => {
  expect(seatsRoundTable({ left: 0, top: 0, width: 400, height: 200 }, 9, { closed: false, apron: 4 })).toBeNull();
});

test("six chips take two rows of an upright phone, and one of a low window", () => {
  const rows = (height: number) =>
    new Set(seatsInRows({ left: 0, top: 0, width: 378, height }, 6).plates.map(({ top }) => top)).size;
  expect([rows(356), rows(250)]).toEqual([2, 1]);
});
