import { expect, test } from "vitest";
import { LESSONS, type Lesson } from "../../src/game/advice";
import type { Frame } from "../../src/net/source";
import { recording, sitDown, unseated } from "./rig";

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

test("a matching card is pointed at until one is played, and never again", () => {
  const { table, at, idOf, tap, left, deliver, commands } = newcomer(duel.upTo("dealt"));
  expect([at(), table().advice?.pair]).toEqual([`card-${idOf("blue-5")}`, ["blue-3", "blue-5"]]);
  tap("blue-5");
  expect([commands(), left.has("play")]).toEqual([[], true]);
  tap("blue-5");
  deliver(duel.at("played a twin"), duel.at("Mia played"));
  expect([table().myTurn, at(), [...left]]).toEqual([true, undefined, ["draw", "uno"]]);
});

test("Draw is pointed at only when nothing fits", () => {
  expect(newcomer(duel.upTo("dealt"), ["draw"]).at()).toBeUndefined();
  const { game, at, left } = newcomer(firstWith((moves) => moves.join() === "draw"));
  expect(at()).toBe("draw");
  game.act({ type: "draw" });
  expect([at(), left.has("draw")]).toEqual([undefined, false]);
});

test("UNO comes before the play that needs it", () => {
  const { game, at, left } = newcomer(firstWith((moves) => moves.includes("call_uno") && moves.includes("play")));
  expect(at()).toBe("uno");
  game.act({ type: "call_uno" });
  expect([at(), left.has("uno")]).toEqual([expect.stringMatching(/^card-/), false]);
});

test("a stack is no lesson, and taking one teaches nothing", () => {
  const { game, at, left, commands } = newcomer(recording("bluff").upTo("facing"));
  expect(at()).toBeUndefined();
  game.act({ type: "draw" });
  expect([commands().length, left.has("draw")]).toEqual([1, true]);
});

test.each([
  ["on another's turn", duel.upTo("played a twin")],
  ["in a pause", recording("table").upTo("paused")],
  ["for a watcher", duel.upTo("dealt").map(unseated)],
])("nothing is pointed at %s", (_, frames) => {
  expect(newcomer(frames).at()).toBeUndefined();
});
