import { expect, test } from "vitest";
import { t } from "../../i18n";
import { ann, bo, room } from "../recap/people.fixture";
import { advice } from "./progress";

test.each([
  [144, 20, "The match goes on. Ann leads with 144."],
  [80, 80, "The match goes on. Ann and Bo lead with 80."],
  [0, 0, "No turn clock"],
  [510, 20, "No turn clock"],
])("the waiting room tells of a match that is under way: %i to %i", (ofAnn, ofBo, said) => {
  const seats = [
    { ...ann, points: ofAnn },
    { ...bo, points: ofBo },
  ];
  expect(t(advice({ ...room(1, seats), status: "waiting", goal: 500, turn_seconds: null }))).toBe(said);
});
