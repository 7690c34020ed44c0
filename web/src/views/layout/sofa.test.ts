import { expect, test } from "vitest";
import { bottomOf, centerOf, overlap, rightOf } from "./box";
import { seatsForSofa } from "./sofa";

const AREA = { left: 10, top: 10, width: 1480, height: 880 };
const TABLES = [2, 3, 4, 5, 6, 7, 8, 9, 10].flatMap((count) => [0, 3].map((apron) => ({ count, apron })));

test.each(TABLES)("$count seats over an apron of $apron are large, apart and clockwise", ({ count, apron }) => {
  const { plates, unit, middle } = seatsForSofa(AREA, count, apron);
  const held = plates.map((plate) => ({ ...plate, height: plate.height + apron * unit }));
  expect(plates).toHaveLength(count);
  expect(unit).toBeGreaterThan(23);
  expect(middle.height).toBeGreaterThan(AREA.height / 3.1);
  for (const [index, box] of held.entries()) {
    expect([middle, ...held.slice(0, index)].filter((other) => overlap(box, other))).toEqual([]);
    expect(Math.min(box.left - AREA.left, rightOf(AREA) - rightOf(box))).toBeGreaterThan(0);
    expect(Math.min(box.top - AREA.top, bottomOf(AREA) - bottomOf(box))).toBeGreaterThan(0);
  }
  const angles = plates.map(centerOf).map(({ x, y }) => Math.atan2(y - centerOf(AREA).y, x - centerOf(AREA).x));
  const wraps = angles.filter((angle, index) => angle < (angles.at(index - 1) ?? 0));
  expect(wraps).toHaveLength(1);
});
