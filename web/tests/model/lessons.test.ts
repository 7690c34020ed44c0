import { expect, test } from "vitest";
import { LESSONS, type Lesson } from "../../src/game/advice";
import type { Frame } from "../../src/net/source";
import { LOST, recording, sitDown, unseated } from "./rig";

const duel = recording("duel");

function newcomer(frames: Frame[], lessons: readonly Lesson[] = LESSONS) {
  const left = new Set(lessons);
  const rig = sitDown(frames, { pupil: { toLearn: () => [...left], learn: (lesson) => left.delete(lesson) } });
  return { ...rig, left, at: () => rig.table().advice?.at };
}

/** The round against three bots, up to the first frame in which the viewer's moves are these. */
function firstWith(wanted: (moves: string[]) => boolean): Frame[] {
  const { frames } = recording("four-seats");
  const index = frames.findIndex(({ view }) => wanted(view.round?.moves.map(({ type }) => type) ?? []));
  return frames.slice(0, index + 1);
}

test("a matching card is pointed at until one is played, and never again", async () => {
  const { table, at, idOf, tap, left, deliver, answer, commands } = newcomer(duel.upTo("dealt"));
  expect([at(), table().advice?.pair]).toEqual([`card-${idOf("blue-5")}`, ["blue-3", "blue-5"]]);
  tap("blue-5");
  expect([commands(), at()]).toEqual([[], `card-${idOf("blue-5")}`]);
  tap("blue-5");
  deliver(duel.at("played a twin"), duel.at("Mia played"));
  await answer(0);
  expect([table().myTurn, at(), [...left]]).toEqual([true, undefined, ["draw", "uno"]]);
});

test("a first wild is followed to the hand's longest colour", () => {
  const { at, tap } = newcomer(duel.upTo("dealt"));
  tap("wild");
  expect(at()).toBe("color-blue");
});

test("a raised card is not pointed at for someone who has played one", () => {
  const { table, at, idOf, tap } = newcomer(duel.upTo("dealt"), []);
  tap("blue-5");
  expect([table().raised, at()]).toEqual([idOf("blue-5"), undefined]);
});

test("a move that was never made leaves its lesson", async () => {
  const { game, at, answer } = newcomer(firstWith((moves) => moves.join() === "draw"));
  game.act({ type: "draw" });
  await answer(0, { ...LOST, unanswered: false });
  expect(at()).toBe("draw");
});

test("Draw is pointed at only when nothing fits", async () => {
  expect(newcomer(duel.upTo("dealt"), ["draw"]).at()).toBeUndefined();
  const { game, at, left, answer } = newcomer(firstWith((moves) => moves.join() === "draw"));
  expect(at()).toBe("draw");
  game.act({ type: "draw" });
  await answer(0);
  expect([at(), left.has("draw")]).toEqual([undefined, false]);
});

test("UNO comes before the play that needs it", async () => {
  const frames = firstWith((moves) => moves.includes("call_uno") && moves.includes("play"));
  const { game, at, left, answer } = newcomer(frames);
  expect(at()).toBe("uno");
  game.act({ type: "call_uno" });
  await answer(0);
  expect([at(), left.has("uno")]).toEqual([expect.stringMatching(/^card-/), false]);
});

test("a stack is no lesson, and taking one teaches nothing", async () => {
  const { game, at, left, answer, commands } = newcomer(recording("bluff").upTo("facing"));
  expect(at()).toBeUndefined();
  game.act({ type: "draw" });
  await answer(0);
  expect([commands().length, left.has("draw")]).toEqual([1, true]);
});

test.each([
  ["on another's turn", duel.upTo("played a twin")],
  ["in a pause", recording("table").upTo("paused")],
  ["for a watcher", duel.upTo("dealt").map(unseated)],
])("nothing is pointed at %s", (_, frames) => {
  expect(newcomer(frames).at()).toBeUndefined();
});
