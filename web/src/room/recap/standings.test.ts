import { expect, test } from "vitest";
import { type Message, t } from "../../i18n";
import { ann, bo, cy, line, panda, room } from "./people.fixture";
import { handAtTheEnd, headline, rematchNote, standings, timedOut } from "./standings";

const OUT_OF_TIME = { folded: true, timeouts: 2 };
const worded = (message: Message | null) => message && t(message);

test("rows follow the server's places, and equal places keep the order of the seats", () => {
  const rows = standings(room(0, [ann, bo, panda, cy]), [line(ann, 4), line(bo, 2), line(panda, 1), line(cy, 2)]);
  expect(rows.map(({ seat, card }) => `${card?.place}:${seat}`)).toEqual(["1:2", "2:1", "2:3", "4:0"]);
});

test("someone who left and sat down again elsewhere is still themselves, and a new bot is not the old one", () => {
  const rows = standings(room(2, [ann, panda, bo]), [
    line(ann, 2),
    line(bo, 1, { left: true }),
    line(panda, 3, { left: true }),
  ]);
  expect(rows.map(({ player, card, sitter }) => [player.name, player.you, !!card, !!sitter])).toEqual([
    ["Bo", true, true, true],
    ["Ann", false, true, true],
    ["Panda", false, true, false],
    ["Panda", false, false, true],
  ]);
});

test("a viewer with no seat is nobody in the recap", () => {
  const rows = standings(room(null, [ann, panda]), [line(ann, 2), line(panda, 1, { left: true })]);
  expect(rows.filter(({ player }) => player.you)).toEqual([]);
  expect(t(headline(rows, { winner: 1, reason: "out" }))).toBe("Panda wins!");
});

test("when the clock puts the last people out, the recap names them", () => {
  const recap = [line(ann, 2, OUT_OF_TIME), line(bo, 2, OUT_OF_TIME), line(panda, 1)];
  const rows = standings(room(1, [ann, bo, panda]), recap);
  expect(t(headline(rows, { winner: null, reason: "abandoned" }))).toBe("No winner this round");
  expect(worded(timedOut(rows))).toBe("You and Ann ran out of time twice.");
});

test("leaving after one timeout is not running out of time", () => {
  const rows = standings(room(0, [ann, bo]), [line(ann, 1), line(bo, 2, { folded: true, timeouts: 1 })]);
  expect(timedOut(rows)).toBeNull();
});

test("the note under the standings says who is waiting for whom", () => {
  const table = [{ ...ann, rematch: true }, bo, cy, panda];
  expect(worded(rematchNote(room(0, table), "rematch"))).toBe("Waiting for 2 players…");
  expect(worded(rematchNote(room(1, table), "rematch"))).toBe("Ann wants a rematch!");
  expect(worded(rematchNote(room(1, table), "round"))).toBe("Ann wants the next round!");
  expect(rematchNote(room(0, [ann, bo]), "rematch")).toBeNull();
});

test("a knock-out is told from running out of time, and leaves the last one standing", () => {
  const knockedOut = { folded: true, knocked_out: true, cards_left: 0, timeouts: 1 };
  const rows = standings(room(0, [ann, bo, cy]), [line(ann, 1), line(bo, 2, knockedOut), line(cy, 2, OUT_OF_TIME)]);
  expect(t(headline(rows, { winner: 0, reason: "last_standing" }))).toBe("You win as the last one standing!");
  expect(rows.map((row) => worded(handAtTheEnd(row)))).toEqual(["3 cards left", "Knocked out", "Out this round"]);
  expect(worded(timedOut(rows))).toBe("Cy ran out of time twice.");
});
