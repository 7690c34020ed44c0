import { describe, expect, test } from "vitest";
import { sortHand } from "../../src/cards/card";
import { BRISK } from "../../src/game/style";
import { nextSeat, otherSeats, type Table } from "../../src/game/table";
import { LONGEST_LAG_MS } from "../../src/game/timeline";
import type { Frame } from "../../src/net/source";
import type { GameEvent, RoomView, SeatView } from "../../src/protocol.gen";
import { flush, onArrival, RECORDINGS, recording, sitDown, TRAILING, unseated } from "./rig";

const duel = recording("duel");
const four = recording("four-seats");

function expectAgrees({ picture, caughtUp, cues }: Table, { round, seats }: RoomView): void {
  const handLingers = cues.some(({ type }) => type === "lost_hand");
  expect({
    ...picture,
    caughtUp,
    hand: handLingers ? [] : picture.hand.map(({ card }) => card),
    top: picture.pile.at(-1)?.card,
  }).toMatchObject({
    caughtUp: true,
    hand: sortHand(round?.hand ?? []),
    counts: seats.map(({ cards }) => cards),
    top: round?.top,
    color: round?.color,
    direction: round?.direction,
    deck: round?.deck,
  });
  const ids = [...picture.hand, ...picture.pile].map(({ id }) => id);
  expect(new Set(ids).size).toBe(ids.length);
}

describe.each(RECORDINGS)("the recording %s", (name) => {
  const frames = recording(name).frames.filter(({ view }) => view.round);
  const last = frames.at(-1) as Frame;

  test.each([
    ["at once", BRISK, 0],
    ["in time", TRAILING, LONGEST_LAG_MS],
  ])("agrees with each frame %s, from a seat and from none", (_, pace, lagMs) => {
    for (const seen of [frames, frames.map(unseated)]) {
      const { deliver, advance, table } = sitDown([], { pace: () => pace });
      for (const frame of seen) {
        deliver(frame);
        advance(lagMs);
        expectAgrees(table(), frame.view);
      }
    }
  });

  test("as one burst is caught up with in bounded time, or at once in a hidden tab", () => {
    const { advance, table } = sitDown(frames, { pace: () => TRAILING });
    expect(table().caughtUp).toBe(false);
    advance(LONGEST_LAG_MS + 1);
    expectAgrees(table(), last.view);
    expectAgrees(sitDown(frames, { pace: () => TRAILING, hidden: true }).table(), last.view);
  });

  test.each([2, 3, 5])("with only one frame in %i still agrees with each", (every) => {
    const { deliver, advance, table } = sitDown([], { pace: () => TRAILING });
    for (const frame of frames.filter((_, index) => index % every === 0)) {
      deliver(frame);
      advance(LONGEST_LAG_MS);
      expectAgrees(table(), frame.view);
    }
  });
});

test("a trailing picture deals and draws one card at a time", () => {
  const { game, deliver, advance } = sitDown([], { pace: () => TRAILING });
  const totals = new Set<number>();
  game.subscribe(({ picture }) => totals.add(picture.counts.reduce((sum, count) => sum + count, 0)));
  deliver(duel.at("dealt"));
  advance(LONGEST_LAG_MS);
  expect([...totals]).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]);

  const hit = sitDown([onArrival(duel.at("kept")), duel.at("took a +2")], { pace: () => TRAILING });
  const sizes = [0, 400, 200].map((ms) => {
    hit.advance(ms);
    return hit.hand().length;
  });
  expect(sizes).toEqual([5, 6, 7]);
});

test("without motion only a narrator's pauses for reading remain", () => {
  const narrator = { event: ({ type }: GameEvent) => (type === "played" ? { readMs: 900 } : null), remark: () => null };
  const frames = [onArrival(duel.at("kept")), duel.at("took a +2")];
  const { advance, hand } = sitDown(frames, { pace: () => TRAILING, motion: false, narrator });
  advance(899);
  expect(hand()).toHaveLength(5);
  advance(1);
  expect(hand()).toHaveLength(7);
});

test("a closed game shows and sounds nothing more", () => {
  const { game, advance, hand, sounds } = sitDown([duel.at("dealt")], { pace: () => TRAILING });
  game.close();
  advance(LONGEST_LAG_MS);
  expect([hand(), sounds]).toEqual([[], ["shuffle"]]);
});

test("a gap in versions is filled from the history, once", async () => {
  const { history } = four;
  const told = four.frames.filter(
    ({ version, events }) => events.length > 0 && history.some((past) => past.version === version),
  );
  const [first, , , fourth, fifth] = told as [Frame, Frame, Frame, Frame, Frame];
  const whole = sitDown(told.slice(0, 5));
  const gapped = sitDown([first, fourth, fifth], { history });
  expect(gapped.history()).toHaveLength(3);
  await flush();
  expect(gapped.history()).toEqual(whole.history());
  expect([whole.historyRequests(), gapped.historyRequests()]).toEqual([0, 1]);
  expect(gapped.caption()).toContain(whole.history().at(-1));
});

test("a reconnect that missed nothing changes nothing", async () => {
  const { deliver, sounds, table, caption, historyRequests, tap } = sitDown(duel.upTo("Mia played"));
  tap("blue-5");
  const before = [table().picture, table().compose, caption(), sounds.length];
  deliver(onArrival(duel.at("Mia played")));
  await flush();
  expect([table().picture, table().compose, caption(), sounds.length]).toEqual(before);
  expect(historyRequests()).toBe(0);
});

test("a reconnect that missed moves is shown whole and quietly, keeping the cards that stayed", () => {
  const { deliver, sounds, table, caption, idOf } = sitDown(duel.upTo("played a twin"));
  const wild = idOf("wild");
  sounds.length = 0;
  deliver(onArrival(duel.at("drew in vain")));
  expectAgrees(table(), duel.at("drew in vain").view);
  expect([caption(), sounds, idOf("wild")]).toEqual(["", [], wild]);
});

test("however many events arrive, everything kept stays bounded", () => {
  const { game, deliver, advance, caption } = sitDown(duel.upTo("kept"));
  const frame = duel.at("took a +2");
  const turn: GameEvent[] = [
    { type: "played", seat: 1, card: "blue-draw2", color: "blue" },
    { type: "drew", seat: 1, count: 2, reason: "caught" },
  ];
  for (let burst = 0; burst < 100; burst++) {
    deliver({ ...frame, version: frame.version + burst, events: Array(5).fill(turn).flat() });
  }
  const { picture, cues, history, spoken } = game.getState();
  expect([cues.length, history.length, spoken.length]).toEqual([40, 60, 8]);
  expect(picture.pile.length).toBeLessThanOrEqual(8);
  expect(caption()).toBe("Mia played +2. Mia drew 2. Mia played +2. Mia drew 2.");
  advance(5000);
  expect(game.getState().cues).toEqual([]);
});

test("an event from a newer server is passed over", () => {
  const frame = duel.at("Mia played");
  const events = [JSON.parse('{"type": "teleported", "seat": 1}'), ...frame.events];
  const { table, caption } = sitDown([...duel.upTo("played a twin"), { ...frame, events }]);
  expectAgrees(table(), frame.view);
  expect(caption()).toBe("Mia played Blue 1.");
});

test("a penalty is stamped once, and its cards fly singly after the play", () => {
  const watcher = sitDown([onArrival(duel.at("kept")), duel.at("took a +2")].map(unseated));
  expect(watcher.table().cues).toMatchObject([
    { type: "stamp", seat: 0, kind: "penalty", count: 2, delayMs: 250 },
    { type: "flight", seat: 0, delayMs: 250 },
    { type: "flight", seat: 0, delayMs: 380 },
  ]);
  const { hand } = sitDown([onArrival(duel.at("kept")), duel.at("took a +2")]).table().picture;
  expect(hand.filter(({ from }) => from === "deck").map(({ delayMs }) => delayMs)).toEqual([250, 380]);
});

test("the chime sounds when the turn arrives, and not again for a draw", () => {
  const { deliver, sounds } = sitDown(duel.upTo("played a twin"));
  sounds.length = 0;
  deliver(duel.at("Mia played"), duel.at("drew a twin"));
  expect(sounds).toEqual(["play", "turn", "draw"]);
});

test("seats run round the table from the viewer's left, and the next one skips whoever is out", () => {
  const { view, ...frame } = duel.at("dealt");
  const seats = Array.from(
    { length: 10 },
    (_, seat): SeatView => ({ ...(view.seats[1] as SeatView), folded: seat === 9 }),
  );
  expect(otherSeats({ seats, you: 7 })).toEqual([8, 9, 0, 1, 2, 3, 4, 5, 6]);
  expect(otherSeats({ seats, you: null })).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
  const after = (turn: number, direction: 1 | -1) => {
    const round = view.round && { ...view.round, turn, direction };
    return nextSeat(sitDown([{ ...frame, view: { ...view, seats, round } }]).table());
  };
  expect([after(3, 1), after(8, 1), after(0, -1)]).toEqual([4, 0, 8]);
});

test("somebody with no seat is told the game in the third person, and can do nothing", () => {
  const { game, commands, notice, spoken, history } = sitDown(duel.upTo("took a +2").map(unseated));
  for (const type of ["draw", "keep", "call_uno"] as const) game.act({ type });
  expect([commands(), notice()]).toEqual([[], ""]);
  expect(history().at(-1)).toBe("Mia played +2. Ann drew 2. Ann misses a turn.");
  expect(spoken().join(" ")).not.toMatch(/\byour?\b/i);
});
