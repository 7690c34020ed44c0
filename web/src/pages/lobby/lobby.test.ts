import { expect, test } from "vitest";
import { PRESETS, withPreset } from "../../room/table/presets";
import { DEFAULT_SETUP } from "../../room/table/setup";
import { readChoice, writeChoice } from "./last-choice";
import { levelOf, lineup } from "./lineup";

test.each(PRESETS)("%s is remembered, with the size of the table", (preset) => {
  const choice = { players: 7, setup: withPreset(DEFAULT_SETUP, preset) };
  expect(readChoice(writeChoice(choice))).toEqual(choice);
});

test.each([null, "", "%E0%A4%A", '{"rules":', "players=11&rules=no_mercy&goal=7&hand_size=99&chat&jump_in=1"])(
  "a remembered %j gives the usual form",
  (text) => expect(readChoice(text)).toEqual({ players: 2, setup: DEFAULT_SETUP }),
);

test("what is sound in a damaged value is kept, and cannot undo what Mayhem fixes", () => {
  expect(readChoice("rules=mayhem&stacking=off&jump_in=true&hand_size=0&turn_seconds=null").setup).toMatchObject({
    rules: "mayhem",
    house_rules: { stacking: "rising", jump_in: true, hand_size: 7 },
    turn_seconds: null,
  });
});

test("a large table seats its friends first, and its bots at one level or at all three", () => {
  expect(lineup(4, 2, "hard")).toEqual(["human", "human", "hard", "hard"]);
  expect(lineup(5, 4, "mixed")).toEqual(["human", "medium", "easy", "hard", "medium"]);
  expect([lineup(4, 0, "hard"), lineup(4, 3, "easy"), lineup(4, 2, "mixed")].map(levelOf)).toEqual([
    "medium",
    "easy",
    "mixed",
  ]);
});
