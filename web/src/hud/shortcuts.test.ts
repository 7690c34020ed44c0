import { expect, test } from "vitest";
import { cardAfter, shortcutOf } from "./shortcuts";

const playable = [false, true, false, true, false];

test("left and right visit every card, wrap, and enter the hand from its ends", () => {
  expect([-1, 0, 4].map((from) => cardAfter({ type: "move", by: 1 }, from, playable))).toEqual([0, 1, 0]);
  expect([-1, 0, 4].map((from) => cardAfter({ type: "move", by: -1 }, from, playable))).toEqual([4, 4, 3]);
});

test("up and down stop at playable cards, or at any card when none is", () => {
  expect([-1, 1, 3].map((from) => cardAfter({ type: "playable", by: 1 }, from, playable))).toEqual([1, 3, 1]);
  expect(cardAfter({ type: "playable", by: -1 }, 1, playable)).toBe(3);
  expect(cardAfter({ type: "playable", by: 1 }, 0, [false, false])).toBe(1);
});

test("other keys, and an empty hand, move nothing", () => {
  expect(cardAfter({ type: "draw" }, 0, playable)).toBeNull();
  expect(cardAfter({ type: "jump", to: "last" }, -1, [])).toBeNull();
});

test.each([
  ["D", "KeyD", { type: "draw" }],
  ["в", "KeyD", { type: "draw" }],
  ["&", "Digit1", { type: "color", index: 0 }],
  ["d", "KeyH", { type: "draw" }],
  ["e", "KeyD", undefined],
])("the key that types %s at %s asks for %j", (key, code, shortcut) => {
  expect(shortcutOf({ key, code })).toEqual(shortcut);
});
