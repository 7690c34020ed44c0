import { expect, test } from "vitest";
import { t } from "../i18n";
import type { RoomView } from "../protocol.gen";
import { whoResumes } from "./pause";

const table = (you: number | null, ann: boolean, bo: boolean) =>
  ({
    you,
    host: 0,
    seats: [
      { kind: "human", name: "Ann", author: "aaaa", connected: ann },
      { kind: "human", name: "Bo", author: "bbbb", connected: bo },
    ],
  }) as RoomView;

test.each([
  [0, true, true, "You can resume"],
  [1, true, true, "Ann can resume"],
  [1, false, true, "Waiting for a new host"],
  [null, false, false, "Everyone is offline"],
])("a pause names the host only while they could end it: %#", (you, ann, bo, said) => {
  expect(t(whoResumes(table(you, ann, bo)))).toBe(said);
});
