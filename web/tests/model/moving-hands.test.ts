import { describe, expect, test } from "vitest";
import { handovers } from "../../src/game/hands";
import { flush, LOST, onArrival, recording, sitDown, unseated } from "./rig";

const swap = recording("swap");

describe("a 7", () => {
  test("asks for a seat, with each one's count, and takes nothing else", () => {
    const { game, table, spoken, click, notice, commands } = sitDown(swap.upTo("owes a swap"));
    expect(table().swapTargets).toEqual([1, 2]);
    expect(spoken().at(-1)).toContain("Swap hands: Mia has 4 cards, Leo has 3 cards.");
    click("blue-5");
    expect(notice()).toBe("First pick a player to swap hands with");
    for (const seat of [0, 1, 2]) game.act({ type: "swap", seat });
    expect(commands()).toEqual([{ type: "swap", seat: 1, step: swap.at("owes a swap").view.round?.step }]);
  });

  test("sends both hands across, and the new one is read out", () => {
    const { table, spoken, sounds } = sitDown(swap.upTo("swapped"));
    expect(table().cues.filter(({ type }) => type === "hand")).toMatchObject([
      { from: 0, to: 1, count: 2 },
      { from: 1, to: 0, count: 4 },
    ]);
    expect(table().picture.hand.map(({ from }) => from)).toEqual([1, 1, 1, 1]);
    expect(spoken().at(-1)).toBe(
      "You swapped hands with Mia. You hold Blue 5, Green 1, Green 2, and Green 3. Mia's turn.",
    );
    expect(sounds).toContain("swap");
  });

  test("that leaves you one card gives you five seconds to call", () => {
    const { table, spoken, hand } = sitDown(recording("last-card-swap").upTo("given one card"));
    expect([hand(), table().canCallUno, table().unoSafeUntil]).toEqual([["blue-5"], true, 5000]);
    expect(spoken().at(-1)).toContain("Mia swapped hands with you. You hold Blue 5. Press U to call UNO.");
  });
});

describe("a 0", () => {
  test("sends every hand round, for the seated and for a watcher", () => {
    const frames = [onArrival(swap.at("Mia drew")), swap.at("passed on")];
    const { table, caption } = sitDown(frames);
    expect(table().picture.hand).toMatchObject([
      { card: "red-7", from: 2 },
      { card: "yellow-2", from: 2 },
    ]);
    expect(caption()).toBe("Leo played Red 0. Every hand moved on: you have Leo's.");
    const watcher = sitDown(frames.map(unseated));
    expect(watcher.table().cues).toMatchObject([
      { from: 0, to: 1, count: 4 },
      { from: 1, to: 2, count: 3 },
      { from: 2, to: 0, count: 2 },
    ]);
    expect(watcher.caption()).toBe("Leo played Red 0. Every hand moved on one seat.");
  });

  test("follows the direction of play, and passes over a seat that is out", () => {
    expect(handovers({ type: "hands_passed", seats: [0, 2, 3], direction: -1 })).toEqual([
      { from: 0, to: 3 },
      { from: 2, to: 0 },
      { from: 3, to: 2 },
    ]);
    const { table, hand } = sitDown(recording("knock-out").upTo("passed on"), { motion: false });
    expect([hand(), table().cues.filter(({ type }) => type === "hand")]).toMatchObject([
      [],
      [
        { from: 1, to: 2 },
        { from: 2, to: 1 },
      ],
    ]);
  });
});

describe("a hand that moves", () => {
  const zero = recording("zero-jump");

  test("takes a raised card with it, and the second tap plays nothing, old card or new", () => {
    const { game, tap, click, idOf, deliver, table, commands, advance } = sitDown(zero.upTo("passed on"));
    const raised = idOf("red-1");
    tap("red-1");
    deliver(zero.at("passed on again"));
    expect([table().compose.type, idOf("red-1") === raised]).toEqual(["idle", false]);
    click("red-1");
    advance(1000);
    game.act({ type: "pick", id: raised, touch: false });
    expect(commands()).toEqual([]);
    click("red-1");
    expect(commands()).toHaveLength(1);
  });

  test("is not mistaken for a play of the card that left with it", async () => {
    for (const seen of [zero.at("passed on again"), onArrival(zero.at("passed on again"))]) {
      const { click, idOf, deliver, answer, table } = sitDown([onArrival(zero.at("passed on"))]);
      const id = idOf("red-2");
      click("red-2");
      await answer(0, LOST);
      deliver(seen);
      expect(table().picture.pile.map((piece) => piece.id)).not.toContain(id);
    }
  });

  test("in the same frame as a play from it arrives whole, and the card goes on to the pile", () => {
    const [first, second] = [swap.at("passed on"), swap.at("played from the new hand")];
    const both = { ...second, events: [...first.events, ...second.events] };
    const { table, top } = sitDown([onArrival(swap.at("Mia drew")), both]);
    expect([table().picture.hand, top()]).toMatchObject([[{ card: "yellow-2", from: 2 }], { card: "red-7", from: 0 }]);
  });

  test("while you look away is read out and told on your return, with no card marked as drawn", async () => {
    const history = swap.history.filter(({ version }) => version <= swap.at("passed on").version);
    const away = [...swap.upTo("swapped"), onArrival(swap.at("passed on"))];
    const { hand, spoken, caption, fresh } = sitDown(away, { history });
    expect(spoken().at(-1)).toContain("You hold Red 7 and Yellow 2.");
    await flush();
    expect([hand(), fresh()]).toEqual([["red-7", "yellow-2"], []]);
    expect(caption()).toBe("Leo played Red 0. Every hand moved on: you have Leo's.");
    expect(spoken().at(-1)).toBe(`Here is what you missed. Mia drew a card. ${caption()}`);
  });
});
