import { expect, test } from "vitest";
import type { LinkStatus } from "../../net/connection";
import type { RoomView, SeatView, Status } from "../../protocol.gen";
import { ann, bo, cy, panda, room, sitter } from "../recap/people.fixture";
import { candidatesIn, standingOf } from "./standing";

const open = sitter("", null, { kind: "open" });
const kept = { ...panda, kept_for: "Mia" };
const away = (seat: SeatView) => ({ ...seat, connected: false });

/** The viewer asks last, after one who wants any seat and one who wants their own. */
function queue(status: Status, seats: SeatView[], seat: number | null): RoomView {
  const requests = [null, 1, seat].map((seat, index) => ({ author: `w${index}`, name: "", seat }));
  return { ...room(null, seats), status, requests };
}

test.each<[string, Status, SeatView[], number | null]>([
  ["queue.full", "waiting", [ann, bo], null],
  ["queue.inRound", "playing", [ann, bo, open], null],
  ["queue.afterRound", "playing", [ann, bo, open, open], null],
  ["queue.deserted", "playing", [away(ann), panda, open, open], null],
  ["claim.confirm", "finished", [ann, away(bo)], 1],
  ["claim.confirm", "playing", [ann, kept], 1],
  ["claim.inRound", "playing", [ann, away(bo)], 1],
  ["claim.connected", "waiting", [ann, bo], 1],
  ["claim.nextHost", "playing", [away(ann), bo], 0],
  ["claim.deserted", "playing", [away(ann), panda], 0],
])("%s is the advice at a table that is %s", (advice, status, seats, seat) => {
  expect(standingOf(queue(status, seats, seat), "open", "w2", true).advice.at(-1)?.id).toBe(`door.${advice}`);
});

test("a claim to a seat takes no place in the queue, and no place is told from a view that may be old", () => {
  const advice = (link: LinkStatus) => standingOf(queue("waiting", [ann, bo], null), link, "w2", true).advice;
  expect(advice("open")[0]).toEqual({ id: "door.queue.place", values: { place: 2 } });
  expect(advice("reconnecting")).toEqual([{ id: "door.queue.lost" }]);
});

test.each<[number | null, SeatView[], string]>([
  [null, [ann, away(bo), kept, panda, open], "Bo?,Mia?"],
  [null, [ann, bo], "Ann,Bo"],
  [null, [away(ann), panda], "Ann?"],
  [1, [ann, bo], ""],
  [1, [away(ann), bo], ""],
  [2, [ann, away(bo), cy], "Bo?"],
])("from seat %s, the seats on offer are those that could be confirmed", (you, seats, offered) => {
  const names = candidatesIn(room(you, seats)).map(({ label, away }) => (away ? `${label}?` : label));
  expect(names.join()).toBe(offered);
});
