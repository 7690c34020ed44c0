import { expect, test } from "vitest";
import { expressionOf } from "../../src/game/expressions";
import { onArrival, type RECORDINGS, recording, sitDown, unseated } from "./rig";

type Rig = ReturnType<typeof sitDown>;

const facesAt = ({ table }: Rig) => table().view.seats.map((_, seat) => expressionOf(table(), seat));

/** A table that has just been sent the marked frame, and has shown nothing before it. */
function seeing(name: (typeof RECORDINGS)[number], mark: string): Rig {
  const frames = recording(name).upTo(mark);
  return sitDown(frames.slice(-2).map((frame, index) => (index === 0 ? onArrival(frame) : frame)));
}

function facesAfter(ms: number, rig: Rig) {
  rig.advance(ms);
  return facesAt(rig);
}

test("a +2 brings a grin, then a flinch as it lands, and both pass", () => {
  const rig = seeing("duel", "took a +2");
  expect(facesAfter(0, rig)).toEqual(["calm", "grin"]);
  expect(facesAfter(300, rig)).toEqual(["flinch", "grin"]);
  expect(facesAfter(3000, rig)).toEqual(["calm", "calm"]);
});

test.each([
  ["duel", "Mia played", ["calm", "calm"]],
  ["duel", "drew in vain", ["calm", "calm"]],
  ["mayhem", "skipped everyone", ["grin", "flinch"]],
  ["bluff", "verdict", ["grin", "flinch"]],
  ["no-bluff", "verdict", ["flinch", "grin"]],
] as const)("in %s, after %s, the faces are %j", (name, mark, faces) => {
  expect(facesAfter(600, seeing(name, mark))).toEqual(faces);
});

test.each([
  ["last-card-swap", "given one card", "nervous"],
  ["knock-out", "holds 18", "nervous"],
  ["knock-out", "knocked out", "sad"],
  ["duel", "Mia timed out again", "grin"],
] as const)("in %s, after %s, a face stays %s", (name, mark, face) => {
  expect(facesAfter(10_000, seeing(name, mark))[0]).toBe(face);
});

test("a Roulette is sat through nervously", () => {
  const rig = seeing("mayhem", "named");
  expect([facesAfter(0, rig)[0], facesAfter(10_000, rig)[0]]).toEqual(["nervous", "calm"]);
});

test.each(["duel", "four-seats", "bluff", "mayhem", "swap"] as const)(
  "in %s, a watcher who is shown no hand sees the faces that a player does",
  (name) => {
    const [player, watcher] = [sitDown([]), sitDown([])];
    for (const frame of recording(name).frames.filter(({ view }) => view.round)) {
      player.deliver(frame);
      watcher.deliver(unseated(frame));
      for (const ms of [600, 10_000]) expect(facesAfter(ms, watcher)).toEqual(facesAfter(ms, player));
    }
  },
);

test("the solo game pulls no faces", () => {
  const rig = sitDown([]);
  const shown = new Set<string>();
  rig.game.subscribe(({ cues }) => {
    for (const { type } of cues) shown.add(type);
  });
  for (const frame of recording("solo").frames) {
    rig.deliver(frame);
    rig.advance(10_000);
  }
  expect([shown.has("flight"), shown.has("expression")]).toEqual([true, false]);
});
