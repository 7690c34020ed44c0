import { expect, test } from "vitest";
import { ann, bo, panda, room } from "./recap/people.fixture";
import { takenAnimals } from "./rename";

test("an animal is taken if another person has it, or a bot keeps it for one", () => {
  const view = room(0, [
    { ...ann, animal: "fox" },
    { ...bo, animal: "owl" },
    { ...panda, animal: "panda" },
    { ...panda, animal: "yak", kept_for: "Cy" },
  ]);
  expect(Object.fromEntries(takenAnimals(view))).toEqual({ owl: "Bo", yak: "Cy" });
});
