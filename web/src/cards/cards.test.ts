import { expect, test } from "vitest";
import { cardName, printedCardName, t } from "../i18n";
import type { Card } from "../protocol.gen";
import { ALL_CARDS, needsColor, parseCard, sortHand } from "./card";
import { faceLayers } from "./drawing";
import { LETTERS } from "./glyphs";
import { NO_MERCY_TITLE } from "./title";

test("a hand sorts by colour, then value, with wilds last, and the original keeps its order", () => {
  const hand: Card[] = ["wild-draw4", "blue-0", "red-skip", "wild", "red-9", "yellow-1", "red-9"];
  expect(sortHand(hand)).toEqual(["red-9", "red-9", "red-skip", "yellow-1", "blue-0", "wild", "wild-draw4"]);
  expect(hand[0]).toBe("wild-draw4");
});

test("Mayhem's cards sort after their kin, and its wilds by how much they hurt", () => {
  const sorted: Card[] = [
    ...(["red-draw2", "red-draw4", "red-skip-all", "red-discard-all", "yellow-0"] as const),
    ...(["wild-reverse-draw4", "wild-draw6", "wild-draw10", "wild-roulette"] as const),
  ];
  expect(sortHand(sorted.toReversed())).toEqual(sorted);
});

test("a face with a hyphen in its name stays whole", () => {
  expect(parseCard("green-skip-all")).toEqual({ color: "green", value: "skip-all" });
  expect(parseCard("wild-reverse-draw4")).toEqual({ color: null, value: "wild-reverse-draw4" });
});

test("every wild but Roulette is played with a colour", () => {
  expect(ALL_CARDS.filter(needsColor)).toEqual([
    "wild",
    "wild-draw4",
    "wild-reverse-draw4",
    "wild-draw6",
    "wild-draw10",
  ]);
});

test("every card has a name of its own, in words", () => {
  for (const nameOf of [cardName, printedCardName]) {
    const names = ALL_CARDS.map((card) => t(nameOf(card)));
    expect(new Set(names).size).toBe(70);
    expect(names.filter((name) => !/^[A-Z][a-z]+( [A-Z][a-z]+| \+?\d+)*$/.test(name))).toEqual([]);
  }
});

test("all 70 faces differ by the outlines in their corner, so none depends on colour or on being uncovered", () => {
  const corners = ALL_CARDS.map((card) => faceLayers(card).filter(({ at }) => at && at.x < 62 && at.y < 30));
  expect(new Set(corners.map((layers) => layers.map(({ d }) => d).join())).size).toBe(70);
});

test("the card back can spell the solo game's title", () => {
  const letters = [...NO_MERCY_TITLE.join("").replaceAll(" ", "").toUpperCase()];
  expect(letters.filter((letter) => !LETTERS[letter])).toEqual([]);
});
