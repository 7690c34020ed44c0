import { expect, test } from "vitest";
import { boxAround, centerOf, contains, overlap } from "../layout/box";
import { placeSign } from "./place-sign";

const area = { left: 0, top: 0, width: 360, height: 640 };
const ROW = { width: 3, height: 1 };
const COLUMN = { width: 1, height: 2 };

test("on an empty table a sign is as large as asked, and where it was aimed", () => {
  const place = placeSign({ area, taken: [] }, [ROW], 80, { x: 180, y: 200 });
  expect([place?.unit, place && centerOf(place.box)]).toEqual([80, { x: 180, y: 200 }]);
});

test("wherever it is aimed, it stays on the table and covers nothing", () => {
  const taken = [boxAround(180, 60, 360, 120), boxAround(180, 270, 170, 130), boxAround(180, 520, 360, 240)];
  for (let x = 0; x <= area.width; x += 40) {
    for (let y = 0; y <= area.height; y += 40) {
      const place = placeSign({ area, taken }, [ROW, COLUMN], 140, { x, y });
      expect(place && contains(area, place.box) && !taken.some((box) => overlap(box, place.box))).toBe(true);
    }
  }
});

test("it takes the shape that fits, and is left out if none does", () => {
  const beside = (free: number) => ({ area, taken: [{ ...area, left: free }] });
  expect(placeSign(beside(70), [ROW, COLUMN], 60, { x: 35, y: 300 })?.shape).toBe(COLUMN);
  expect(placeSign(beside(20), [ROW, COLUMN], 60, { x: 10, y: 300 })).toBeNull();
});
