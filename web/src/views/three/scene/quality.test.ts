import { expect, test } from "vitest";
import { Quality } from "./quality";

function after(frames: number[]) {
  const quality = new Quality();
  for (const ms of frames) quality.record(ms);
  return quality.level;
}

const times = (count: number, ms: number) => Array<number>(count).fill(ms);

test("hiccups and a steady 30 frames a second keep the best picture", () => {
  expect(after([900, 300, ...times(20, 16), 5000, ...times(100, 34)])).toEqual({ shadows: true, motionScale: 1 });
});

test("slow frames cost the shadows first, then resolution, and never less than half", () => {
  expect(after(times(4, 80))).toEqual({ shadows: false, motionScale: 1 });
  expect(after(times(8, 80))).toEqual({ shadows: false, motionScale: 0.7 });
  expect(after([...times(99, 400), ...times(99, 16)])).toEqual({ shadows: false, motionScale: 0.5 });
});
