import { expect, test } from "vitest";
import type { Frame } from "../../src/net/source";
import { flush, onArrival, recording, sitDown } from "./rig";

const duel = recording("duel");
const { history } = duel;

const HIT = "Mia played +4 and chose green. You drew 4. You miss a turn.";

test("a deal is spoken with all that the first move needs", () => {
  expect(sitDown(duel.upTo("dealt")).spoken().at(-1)).toBe(
    "Round 1. You start. You hold Blue 5, Blue 5, Red 1, Wild, and Blue Skip. Your turn. Blue 3 is on top. " +
      "You can play Blue 5, Blue Skip, Wild.",
  );
});

test("a +2 marks its cards and tells of the lost turn, which the next play does not sweep away", () => {
  const { deliver, advance, caption, fresh } = sitDown(duel.upTo("took a +2"));
  expect([caption(), fresh()]).toEqual(["Mia played +2. You drew 2. You miss a turn.", ["red-5", "red-6"]]);
  advance(1000);
  deliver(duel.at("Mia played again"));
  expect(caption()).toBe("Mia played +2. You drew 2. You miss a turn. Mia played Blue 2.");
  advance(9000);
  expect([caption(), fresh()]).toEqual(["Mia played Blue 2.", ["red-5", "red-6"]]);
});

test("an unplayable drawn card is marked, and the end of the turn is told", () => {
  const { caption, fresh, spoken } = sitDown(duel.upTo("drew in vain"));
  expect([caption(), fresh()]).toEqual(["You drew a card. It didn't match, so your turn ended.", ["red-9"]]);
  expect(spoken().at(-1)).toBe("You drew a card. You got Red 9. It didn't match, so your turn ended. Mia's turn.");
});

test.each([
  ["a reconnect", duel.upTo("drew in vain")],
  ["a closed tab", []],
])("after %s, what was missed is told, marked and in the history", async (_, before) => {
  const game = sitDown([...before, duel.at("returned")], { history });
  await flush();
  expect(game.caption()).toBe(`${HIT} Mia played Green 7.`);
  expect(game.spoken().at(-1)).toBe(`Here is what you missed. ${HIT} Mia played Green 7.`);
  expect(game.fresh()).toEqual(["red-9", "yellow-1", "yellow-2", "yellow-3", "yellow-4"]);
  expect(game.history().slice(-10)).toEqual([
    "Round 1. You start.",
    "You played Blue 5.",
    "Mia played Blue 1.",
    "You drew a card.",
    "You kept the card.",
    "Mia played +2. You drew 2. You miss a turn.",
    "Mia played Blue 2.",
    "You drew a card.",
    HIT,
    "Mia played Green 7.",
  ]);
});

test("a history that comes late does not talk over newer news", async () => {
  const { caption } = sitDown([duel.at("returned"), duel.at("played a wild")], { history });
  await flush();
  expect(caption()).toBe(`${HIT} You played Wild and chose yellow.`);
});

test("a refresh straight after one's own move has the history back, and tells nothing", async () => {
  const game = sitDown([onArrival(duel.at("kept"))], { history });
  await flush();
  expect([game.caption(), game.history().at(-1)]).toEqual(["", "You kept the card."]);
});

test("a timeout stays readable behind the next play, and the second says why the round ended", () => {
  const { deliver, advance, caption } = sitDown([onArrival(duel.at("played a wild")), duel.at("Mia timed out")]);
  advance(5000);
  deliver(duel.at("played again"));
  expect(caption()).toBe("Mia ran out of time. Mia drew a card. You played Yellow 1.");
  deliver(duel.at("Mia timed out again"));
  expect(caption()).toBe("Mia ran out of time twice. Mia is out of this round. You win: everyone else is out!");
});

test("namesakes are told apart", () => {
  const asSams = ({ view, ...frame }: Frame): Frame => ({
    ...frame,
    view: { ...view, seats: view.seats.map((seat) => ({ ...seat, name: "Sam" })) },
  });
  const tag = duel.at("dealt").view.seats[1]?.author?.slice(-4);
  const { caption, spoken } = sitDown(duel.upTo("Mia played").map(asSams));
  expect(caption()).toBe(`Sam #${tag} played Blue 1.`);
  expect(spoken().at(-2)).toBe(`You played Blue 5. Sam #${tag}'s turn.`);
});
