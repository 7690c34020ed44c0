import { beforeEach, expect, test, vi } from "vitest";
import { Game } from "../../game/game";
import { tableNarrator } from "../../game/narrator";
import { BRISK } from "../../game/style";
import { getRoom, joinRoom } from "../../net/api";
import { latest, sockets } from "../../net/sockets.fixture";
import type { RoomSummary, RoomView, SeatRequest } from "../../protocol.gen";
import { playerAnimal, playerName } from "../../settings";
import { ann, bo, cy, panda, room, sitter } from "../recap/people.fixture";
import { changeAnimal, rename } from "../rename";
import { knownTables } from "./tables";
import { Visit } from "./visit";

vi.mock("../../net/api", async (original) => ({
  ...(await original<object>()),
  getRoom: vi.fn(),
  joinRoom: vi.fn(),
  getSession: async () => ({ ok: true, value: { author: "zzzz", public_url: null, lan_url: null } }),
}));

const zoe = sitter("Zoe", "zzzz");
const asks = (author: string, seat: number | null = null): SeatRequest => ({ author, name: author, seat });
const settle = (ms = 0) => vi.advanceTimersByTimeAsync(ms);
const waiting = (you: number | null, seats = [ann, bo]): RoomView => ({ ...room(you, seats), status: "waiting" });

function summary(more: Partial<RoomSummary>): void {
  const value = { code: "K7XQ2M", rules: "wild8", status: "waiting", open_seats: 0, seated: false, ...more } as const;
  vi.mocked(getRoom).mockResolvedValue({ ok: true, value });
}

async function show(view: RoomView): Promise<void> {
  if (latest().readyState === 0) latest().accept();
  latest().deliver({ type: "state", version: 1, events: [], view });
  await settle();
}

async function answer(reply: object = { type: "ok" }): Promise<void> {
  latest().deliver({ ...reply, id: latest().sent.at(-1)?.id });
  await settle();
}

async function arrive(more: Partial<RoomSummary> = {}): Promise<Visit> {
  summary(more);
  const clock = { now: () => 0, after: () => () => {} };
  const world = { clock, playSound() {}, allowsMotion: () => false, isHidden: () => false };
  const style = { pace: () => BRISK, narrator: tableNarrator, confirmsTouch: true };
  const visit = new Visit("k7xq2m.", (source) => new Game(source, style, world));
  await visit.enter();
  return visit;
}

/** Third in the queue, behind `xxxx` and `yyyy`. */
async function queueUp(): Promise<Visit> {
  const visit = await arrive();
  await show(waiting(null));
  await show({ ...waiting(null), requests: [asks("xxxx"), asks("yyyy"), asks("zzzz")] });
  await answer();
  return visit;
}

function whereIs(visit: Visit): string | null | undefined {
  const { place } = visit.getState();
  return typeof place === "object" ? place?.as : place;
}

beforeEach(() => {
  vi.mocked(joinRoom)
    .mockReset()
    .mockResolvedValue({ ok: true, value: { seat: 2 } });
  vi.spyOn(performance, "getEntriesByType").mockReturnValue([]);
  Object.assign(document, { visibilityState: "visible" });
  knownTables.set([]);
  playerName.set(null);
  playerAnimal.set(undefined);
});

// First, since a page that has been seen stays so.
test("a page that nobody has seen neither returns to its seat, watches nor asks", async () => {
  Object.assign(document, { visibilityState: "hidden" });
  (await arrive({ seated: true })).close();
  await arrive();
  await settle(10_000);
  expect(sockets).toEqual([]);
  Object.assign(document, { visibilityState: "visible" }).dispatchEvent(new Event("visibilitychange"));
  await settle();
  await show(waiting(null));
  expect(latest().sent).toMatchObject([{ type: "ask_seat", seat: null }]);
});

test.each([
  [{ removed: true, open_seats: 1 }, "blocked"],
  [{ no_watching: true }, "full"],
  [{ no_watching: true, status: "playing", open_seats: 1 }, "started"],
  [{ rules: "no_mercy" }, "gone"],
  [{ rules: "no_mercy", seated: true }, "solo"],
] as const)("a room that says %j leaves the visitor at %s, with no socket", async (said, place) => {
  expect([whereIs(await arrive(said)), sockets]).toEqual([place, []]);
  expect(joinRoom).not.toHaveBeenCalled();
});

test("somebody who is beaten to the last seat watches", async () => {
  vi.mocked(joinRoom).mockResolvedValue({ ok: false, code: "room_full", reason: { key: "room_full" } });
  const visit = await arrive({ open_seats: 1 });
  await show(waiting(null));
  expect(whereIs(visit)).toBe("watcher");
});

test("the watched table stays on show until the player's own has a frame", async () => {
  const visit = await queueUp();
  latest().close(4003);
  expect(whereIs(visit)).toBe("watcher");
  await show(waiting(1, [ann, zoe]));
  expect([whereIs(visit), visit.getState().news?.id]).toEqual(["player", "door.news.seat"]);
  expect(knownTables.getState()).toMatchObject([{ code: "K7XQ2M", people: ["Ann"] }]);
});

test("a watcher who was seated while their link was down finds out from the room", async () => {
  const visit = await queueUp();
  summary({ seated: true, no_watching: true });
  latest().close(4001);
  await settle();
  await show(waiting(1, [ann, zoe]));
  expect(whereIs(visit)).toBe("player");
});

test("a silent socket is left open until its successor has asked", async () => {
  await queueUp();
  const silent = latest();
  await settle(16_001);
  await show({ ...waiting(null), requests: [asks("zzzz")] });
  expect([silent.readyState, latest().sent]).toMatchObject([1, [{ type: "ask_seat" }]]);
  await answer();
  expect(silent.readyState).toBe(3);
});

test("after a restart those who were ahead go first, but are not waited for long", async () => {
  await queueUp();
  for (const back of [["xxxx", "yyyy"], ["xxxx"]]) {
    latest().close(1012);
    await settle();
    await show(waiting(null));
    await show({ ...waiting(null), requests: back.map((author) => asks(author)) });
    expect(latest().sent).toHaveLength(back.length - 1);
  }
  await settle(5000);
  expect(latest().sent).toMatchObject([{ type: "ask_seat" }]);
});

test("a remembered name that is refused does not cost the place", async () => {
  playerName.set("Rude");
  await arrive();
  await show(waiting(null));
  await answer({ type: "error", code: "blocked", key: "name_profane", message: "No." });
  expect(latest().sent).toMatchObject([{ name: "Rude" }, { type: "ask_seat" }]);
  expect(latest().sent[1]).not.toHaveProperty("name");
});

test("a guest is seated as their remembered animal, even if their name is refused", async () => {
  playerName.set("Rude");
  playerAnimal.set("yak");
  vi.mocked(joinRoom).mockResolvedValueOnce({ ok: false, code: "blocked", reason: { key: "name_profane" } });
  await arrive({ open_seats: 1 });
  expect(vi.mocked(joinRoom).mock.calls.map(([, who]) => who)).toEqual([
    { name: "Rude", animal: "yak" },
    { animal: "yak" },
  ]);
});

test("a latecomer's name and animal go with their request, and only what is accepted is remembered", async () => {
  const { place } = (await queueUp()).getState();
  if (typeof place !== "object" || !place) throw new Error("Not at the table");
  void changeAnimal(place.game, "yak");
  await answer();
  void rename(place.game, "Zoe");
  await answer();
  void changeAnimal(place.game, "fox");
  await answer({ type: "error", code: "invalid", key: "animal_taken", message: "No." });
  expect(playerAnimal.getState()).toBe("yak");

  latest().close(1012);
  await settle();
  await show({ ...waiting(null), requests: [asks("xxxx"), asks("yyyy")] });
  expect(latest().sent).toMatchObject([{ type: "ask_seat", name: "Zoe", animal: "yak" }]);
});

test("a claim follows its owner to a new number, and lapses when the seat is somebody else's", async () => {
  const visit = await arrive();
  await show(waiting(null, [ann, panda, bo]));
  void visit.ask({ seat: 2, name: "Bo" });
  await show({ ...waiting(null, [ann, bo]), requests: [asks("zzzz", 1)] });
  await show({ ...waiting(null, [ann, cy]), requests: [asks("zzzz", 1)] });
  expect(latest().sent).toMatchObject([{ seat: null }, { seat: 2 }, { seat: 1 }, { seat: null }]);
});

test("a device that loses its seat takes no other, now or on its next visit, until it asks", async () => {
  const visit = await arrive({ seated: true });
  await show(waiting(1, [ann, zoe]));
  summary({ open_seats: 1 });
  latest().close(4001);
  await settle(10_000);
  const next = await arrive({ open_seats: 1 });
  expect([whereIs(visit), whereIs(next)]).toEqual(["removed", "removed"]);

  next.start({ type: "watch" });
  await settle();
  await show(waiting(null));
  expect([whereIs(next), latest().sent]).toEqual(["watcher", []]);
  expect(joinRoom).not.toHaveBeenCalled();
});

test("a guest who trades a second seat for a claim is not put back in it", async () => {
  const visit = await arrive({ open_seats: 1 });
  await show(waiting(2, [ann, bo, zoe]));
  expect(visit.getState().earlier).toEqual(["aaaa", "bbbb"]);
  void visit.ask({ seat: 1, name: "Bo" });
  expect(latest().sent).toMatchObject([{ type: "leave" }]);
  latest().close(4000);
  await settle();
  await show(waiting(null));
  expect(latest().sent).toMatchObject([{ type: "ask_seat", seat: 1 }]);
  expect(joinRoom).toHaveBeenCalledOnce();
});
