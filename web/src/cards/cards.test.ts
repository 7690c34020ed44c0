import { expect, test } from "vitest";
import type { Card } from "../protocol.gen";
import { ALL_CARDS, sortHand } from "./card";
import { faceLayers } from "./drawing";
import { LETTERS } from "./glyphs";
import { NO_MERCY_TITLE } from "./title";

test("a hand sorts by colour, then value, with wilds last, and the original keeps its order", () => {
  const hand: Card[] = ["wild-draw4", "blue-0", "red-skip", "wild", "red-9", "yellow-1", "red-9"];
  expect(sortHand(hand)).toEqual(["red-9", "red-9", "red-skip", "yellow-1", "blue-0", "wild", "wild-draw4"]);
  expect(hand[0]).toBe("wild-draw4");
});

test("all 54 faces differ by outline alone, so none depends on colour", () => {
  const outlines = ALL_CARDS.map((card) => JSON.stringify(faceLayers(card).map(({ d }) => d)));
  expect(new Set(outlines).size).toBe(54);
});

test("the card back can spell the solo game's title", () => {
  const letters = [...NO_MERCY_TITLE.join("").replaceAll(" ", "").toUpperCase()];
  expect(letters.filter((letter) => !LETTERS[letter])).toEqual([]);
});
