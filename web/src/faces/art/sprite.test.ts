import { expect, test } from "vitest";
import { ANIMALS } from "../animals";
import { EXPRESSIONS } from "../expression";
import { DRAWINGS, sprite } from "./sprite";

test("the picker offers each animal once, and no two have the same backdrop", () => {
  expect(ANIMALS.toSorted()).toEqual(Object.keys(DRAWINGS).toSorted());
  expect(new Set(ANIMALS.map((animal) => DRAWINGS[animal].backdrop)).size).toBe(ANIMALS.length);
});

test("every animal looks different in each expression", () => {
  for (const [animal, { features }] of Object.entries(DRAWINGS)) {
    const looks = EXPRESSIONS.map((expression) => features.map((feature) => feature(expression)).join(""));
    expect(new Set(looks).size, animal).toBe(EXPRESSIONS.length);
  }
  expect(sprite()).not.toMatch(/NaN|undefined/);
});
