import { expect, test } from "vitest";
import type { Scorecard } from "../../protocol.gen";
import { highlights } from "./highlights";

const score = (changes: Partial<Scorecard>): Scorecard => ({
  name: "Ann",
  cards_left: 7,
  folded: false,
  played: 0,
  drew: 1,
  wilds: 0,
  actions: 0,
  catches: 0,
  uno_calls: 0,
  most_cards: 8,
  author: "a1",
  place: 1,
  timeouts: 0,
  left: false,
  ...changes,
});

test("everyone gets a highlight, and two get the same only when there is no other", () => {
  const recap = [score({ wilds: 2, played: 7 }), score({ wilds: 3, played: 5 }), score({ played: 2 }), score({})];
  expect(highlights(recap, 0).map(({ kind }) => kind)).toEqual(["wilds", "played", "played", "company"]);
});

test("nobody kept cool with the cards that knocked them out", () => {
  expect(highlights([score({ most_cards: 25, knocked_out: true })], null)).toEqual([{ kind: "company" }]);
});

test("a win by forfeit is not called a comeback", () => {
  expect(highlights([score({ most_cards: 12, cards_left: 0 })], 0)).toEqual([{ kind: "comeback", count: 12 }]);
  expect(highlights([score({ most_cards: 12, cards_left: 12 })], 0)).toEqual([{ kind: "collector", count: 12 }]);
});
