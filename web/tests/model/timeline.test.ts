import { expect, test } from "vitest";
import { LONGEST_LAG_MS, Timeline } from "../../src/game/timeline";
import { manualClock } from "./rig";

const beats = (names: number[], holdMs: number) => names.map((name) => ({ name, holdMs }));

function start() {
  const { clock, advance } = manualClock();
  const shown: number[] = [];
  const timeline = new Timeline<{ name: number; holdMs: number }>(clock, (due) =>
    shown.push(...due.map(({ name }) => name)),
  );
  return { timeline, shown, advance };
}

test("the first beat shows at once, and each later one waits for the one before", () => {
  const { timeline, shown, advance } = start();
  timeline.add(beats([1, 2], 300));
  expect(shown).toEqual([1]);
  advance(300);
  timeline.add(beats([3], 300));
  advance(299);
  expect(shown).toEqual([1, 2]);
  advance(1);
  expect(shown).toEqual([1, 2, 3]);
});

test("a burst is hurried, and loses nothing", () => {
  const { timeline, shown, advance } = start();
  const names = Array.from({ length: 200 }, (_, name) => name);
  for (const name of names) timeline.add(beats([name], 1000));
  advance(LONGEST_LAG_MS + 1);
  expect(shown).toEqual(names);
});

test("skipping shows the rest now, and the next beat need not wait", () => {
  const { timeline, shown } = start();
  timeline.add(beats([1, 2, 3], 1000));
  timeline.skip();
  timeline.add(beats([4], 1000));
  expect(shown).toEqual([1, 2, 3, 4]);
});
