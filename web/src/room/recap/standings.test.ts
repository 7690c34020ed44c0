import { expect, test } from "vitest";
import { type Message, t } from "../../i18n";
import type { RoomView, Scorecard, SeatView } from "../../protocol.gen";
import { headline, rematchNote, standings, timedOut } from "./standings";

const sitter = (name: string, author: string | null, more: Partial<SeatView> = {}): SeatView => ({
  ...{ name, author, kind: author ? "human" : "easy", connected: true, cards: 0, uno: "none", timeouts: 0 },
  ...{ folded: false, wins: 0, rematch: false, last_played: null },
  ...more,
});

const line = ({ name, author }: SeatView, place: number, more: Partial<Scorecard> = {}): Scorecard => ({
  ...{ name, author, place, cards_left: 3, folded: false, timeouts: 0, left: false },
  ...{ played: 0, drew: 0, wilds: 0, actions: 0, catches: 0, uno_calls: 0, most_cards: 7 },
  ...more,
});

const room = (you: number | null, seats: SeatView[]): RoomView => ({
  ...{ code: "K7XQ2M", rules: "wild8", status: "finished", host: 0, turn_seconds: 30, round: null },
  you,
  seats,
});

const [ann, bo, cy, panda] = [sitter("Ann", "aaaa"), sitter("Bo", "bbbb"), sitter("Cy", "cccc"), sitter("Panda", null)];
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
  expect(worded(rematchNote(room(0, table)))).toBe("Waiting for 2 players…");
  expect(worded(rematchNote(room(1, table)))).toBe("Ann wants a rematch!");
  expect(rematchNote(room(0, [ann, bo]))).toBeNull();
});
