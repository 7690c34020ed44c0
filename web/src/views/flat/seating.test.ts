import { expect, test } from "vitest";
import { contains, overlap } from "../layout/box";
import { seatPlaces } from "./seating";

test.each([
  [308, 270],
  [348, 335],
  [315, 274],
  [266, 254],
])("in %i x %i, 2 to 10 seats take two rows at most, and each is a finger's size", (width, height) => {
  for (let others = 1; others <= 9; others++) {
    const { plates, middle } = seatPlaces({ width, height, roomy: false }, others, true);
    const boxes = [...plates, middle];
    expect(plates).toHaveLength(others);
    expect(new Set(plates.map(({ top }) => top)).size).toBeLessThanOrEqual(2);
    expect(Math.min(...plates.flatMap((plate) => [plate.width, plate.height]))).toBeGreaterThanOrEqual(44);
    expect(boxes.filter((box) => !contains({ left: 0, top: 0, width, height }, box))).toEqual([]);
    expect(boxes.filter((box, index) => boxes.slice(0, index).some((other) => overlap(box, other)))).toEqual([]);
  }
});
