import { expect, test } from "vitest";
import type { RoomView, RoundView, Scorecard, SeatKind } from "../../src/protocol.gen";
import { nudgeFor, readRecord, resultOf, withRound, writeRecord } from "../../src/room/record/record";
import { nudgeAt, playLevel } from "../../src/room/record/step-up";
import { recording, STALE, sitDown } from "./rig";

const { frames } = recording("four-seats");
const viewAt = (index: number) => frames.at(index)?.view as RoomView;
const NONE = readRecord(null);

/** The finished round against three bots, won by the viewer unless `round` says otherwise. */
function finished(bots: SeatKind[], round: Partial<RoundView> = {}, second: Partial<Scorecard> = {}): RoomView {
  const view = viewAt(-1);
  const recap = view.round?.recap?.map((card, seat) => (seat === 1 ? { ...card, ...second } : card));
  return {
    ...view,
    seats: view.seats.map((seat, index) => ({ ...seat, kind: bots[index - 1] ?? seat.kind })),
    round: view.round && { ...view.round, result: { winner: 0, reason: "out" }, recap, ...round },
  };
}

const MEDIUM: SeatKind[] = ["easy", "medium", "easy"];

test("a round counts once, against its strongest bot, however often it is seen", () => {
  const won = finished(MEDIUM);
  const lost = finished(MEDIUM, { number: 2, result: { winner: 2, reason: "out" } });
  const seen = [won, won, lost, won, { ...won, code: "BBBBBB" }, lost, finished(["hard"], { number: 2 })];
  const record = seen.reduce((sofar, view) => readRecord(writeRecord(withRound(sofar, view))), NONE);
  expect(record).toMatchObject({ easy: { played: 0 }, medium: { won: 2, played: 3 }, hard: { played: 0 } });
});

test("a knock-out is a loss at once, and not again when the bots finish", () => {
  const view = viewAt(1);
  const out = { ...view, seats: view.seats.map((seat, index) => ({ ...seat, knocked_out: index === view.you })) };
  const record = withRound(NONE, out);
  expect(resultOf(out)).toMatchObject({ won: false });
  expect(record.counted).toHaveLength(1);
  expect(withRound(record, viewAt(-1))).toBe(record);
});

test.each([
  ["is under way", viewAt(1)],
  ["was abandoned", finished(MEDIUM, { result: { winner: null, reason: "abandoned" } })],
  ["had another person", finished(["human"], {}, { author: "p2" })],
  ["has had a seat changed", finished(MEDIUM, {}, { left: true })],
  ["was only watched", { ...finished(MEDIUM), you: null }],
  ["was the solo game", recording("solo").frames.at(-1)?.view as RoomView],
])("a round that %s does not count", (_, view) => {
  expect(resultOf(view)).toBeNull();
});

test.each(["{}", "%%%", "easy=5-2", "easy=-1-3", "easy=1e9-1e9", "easy=NaN-3&hard="])("%s is no record", (junk) => {
  expect(readRecord(junk)).toEqual(NONE);
});

test.each([
  ["easy=2-9", undefined],
  ["easy=3-9", "medium"],
  ["easy=3-9&medium=0-4", "medium"],
  ["easy=3-9&medium=1-4", undefined],
  ["medium=3-3", "hard"],
  ["medium=3-3&hard=7-7", undefined],
])("with %s the next level is %s", (stored, next) => {
  expect(nudgeFor(readRecord(stored))?.next).toBe(next);
});

test("the recap nudges only after a win at the outgrown level, and not in the middle of a match", () => {
  const views = [
    finished(MEDIUM),
    { ...finished(MEDIUM), goal: 200, champion: 0 },
    { ...finished(MEDIUM), goal: 200 },
    finished(MEDIUM, { result: { winner: 1, reason: "out" } }),
    finished(["easy", "easy", "easy"]),
  ];
  const nudged = views.map((view) => nudgeAt(view, readRecord("medium=3-3")) !== null);
  expect(nudged).toEqual([true, true, false, false, false]);
});

test("taking it changes each weaker bot and then deals, once for a double tap", async () => {
  const { game, answer, commands } = sitDown(frames);
  void playLevel(game, "hard");
  void playLevel(game, "hard");
  for (const index of [0, 1, 2]) await answer(index);
  expect(commands()).toEqual([
    { type: "set_seat", seat: 1, kind: "hard" },
    { type: "set_seat", seat: 2, kind: "hard" },
    { type: "rematch" },
  ]);
});

test("nothing is dealt if a bot could not be changed", async () => {
  const { game, answer, commands } = sitDown(frames);
  void playLevel(game, "hard");
  await answer(0, STALE);
  expect(commands()).toHaveLength(1);
});
