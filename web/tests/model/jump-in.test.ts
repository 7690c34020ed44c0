import { expect, test } from "vitest";
import { IN_FLIGHT_MS } from "../../src/game/interruption";
import { recording, STALE, sitDown } from "./rig";

const { at, upTo } = recording("jump-in");

test("the twin alone is offered out of turn, and announced", () => {
  const { table, playable, spoken, click, notice } = sitDown(upTo("twin on top"));
  expect([table().canJumpIn, table().myTurn, playable()]).toEqual([true, false, ["red-5"]]);
  expect(spoken().at(-1)).toContain("Press J to jump in with Red 5.");
  click("red-9");
  expect(notice()).toBe("Wait for your turn, or for a chance to jump in");
});

test("it plays on one tap, and that very card stays on the pile", () => {
  const { tap, idOf, commands, deliver, top, caption } = sitDown(upTo("own twin on top"));
  const id = idOf("red-9");
  tap("red-9");
  expect(commands()).toEqual([{ type: "play", card: "red-9", step: at("own twin on top").view.round?.step }]);
  deliver(at("cut in"));
  expect([top()?.id, caption()]).toEqual([id, "You jumped in! You played Red 9."]);
});

test("the table sees and hears who cut in", () => {
  const { caption, stamps, sounds, history } = sitDown(upTo("Mia cut in"));
  expect([caption(), stamps()]).toEqual(["Mia jumped in! Mia played Red 6.", ["jump on 1"]]);
  expect([sounds.includes("jump"), history().at(-1)]).toEqual([true, caption()]);
});

test.each([
  ["a jump-in", "twin on top", "Leo played", "Leo"],
  ["a play on turn", "Leo played", "Mia cut in", "Mia"],
])("%s that loses the race comes back, with a kind word and no buzz", async (_, before, after, winner) => {
  const { click, idOf, deliver, answer, table, notice, sounds, top } = sitDown(upTo(before));
  const id = idOf("red-5");
  click("red-5");
  deliver(at(after));
  await answer(0, STALE);
  expect([table().picture.hand[0], top()?.card]).toEqual([{ id, card: "red-5", from: "pile" }, "red-6"]);
  expect([notice(), sounds.includes("refuse")]).toEqual([`So close! ${winner} got there first`, false]);
});

test("a jump-in closes the picker, and the tap for a colour neither plays nor draws", () => {
  const { game, click, deliver, table, commands, notice, advance } = sitDown(upTo("Leo played again"));
  click("wild");
  deliver(at("Leo cut in"));
  expect([table().compose.type, table().canDraw]).toEqual(["idle", true]);
  game.act({ type: "name_color", color: "blue" });
  game.act({ type: "draw" });
  expect([commands(), notice()]).toEqual([[], "Leo jumped in, so nothing was played"]);
  advance(IN_FLIGHT_MS);
  game.act({ type: "draw" });
  expect(commands()).toMatchObject([{ type: "draw" }]);
});
