import { describe, expect, test } from "vitest";
import { heatOf } from "../../src/game/moments";
import { flush, LOST, onArrival, recording, sitDown } from "./rig";

describe("a stack", () => {
  const stack = recording("stack");

  test("is larger and hotter with each card, and gone once taken", () => {
    const { deliver, table } = sitDown(stack.upTo("dealt"));
    const sizes = ["2", "4", "6", "took"].map((mark) => {
      deliver(stack.at(mark));
      return table().picture.stack;
    });
    expect(sizes).toEqual([2, 4, 6, 0]);
    const heats = [2, 4, 6, 20, 22, 100].map(heatOf);
    expect([...new Set(heats)].sort()).toEqual(heats);
    expect(heats.at(-1)).toBeLessThanOrEqual(1);
  });

  test("is announced with its answers, refuses other cards, and is taken by a draw", () => {
    const { game, spoken, playable, click, notice, commands, deliver, caption, fresh } = sitDown(stack.upTo("6"));
    expect(spoken().at(-1)).toContain("You face +6. Your turn. You can stack Wild Draw Four. Press D to take 6.");
    expect(playable()).toEqual(["wild-draw4"]);
    click("red-1");
    expect(notice()).toBe("Stack a +2 or +4, or take 6");
    game.act({ type: "draw" });
    expect(commands()).toMatchObject([{ type: "draw" }]);
    deliver(stack.at("took"));
    expect([caption(), fresh().length]).toEqual(["You took 6 and miss a turn.", 6]);
  });

  test("that ends a round and a match is told with the score, and is not there in the next", () => {
    const match = recording("match");
    const { deliver, table, caption, history, spoken } = sitDown(match.upTo("won on a stack"));
    expect(caption()).toContain("Mia wins! Mia scores 104 points. Mia is the champion!");
    const said = spoken().length;
    deliver(match.at("new goal"));
    expect([history().at(-1), spoken().length]).toEqual([
      "The host changed the game, so a new match starts from 0.",
      said,
    ]);
    deliver(match.at("next round"));
    expect(table().picture).toMatchObject({ round: 2, stack: 0 });
  });
});

describe("a challenge", () => {
  const [bluff, fair] = [recording("bluff"), recording("no-bluff")];

  test("is offered with its stakes, and sent once", () => {
    const { game, table, spoken, commands } = sitDown(bluff.upTo("facing"));
    expect(table().challenge).toEqual({ seat: 1, color: "red" });
    expect(spoken().at(-1)).toContain(
      "Did Mia hold red? Challenge: if so, Mia draws 4; if not, you draw 6. Press B to challenge. Press D to take 4.",
    );
    game.act({ type: "challenge" });
    game.act({ type: "challenge" });
    expect(commands()).toEqual([{ type: "challenge", step: bluff.at("facing").view.round?.step }]);
  });

  test("lapses when a +4 answers, which asks for its colour first", () => {
    const { game, click, table, commands } = sitDown(bluff.upTo("facing"));
    click("wild-draw4");
    expect(table().compose.type).toBe("color");
    game.act({ type: "name_color", color: "blue" });
    game.act({ type: "challenge" });
    expect([table().challenge, commands()]).toMatchObject([null, [{ card: "wild-draw4", color: "blue" }]]);
  });

  test("is named in the refusal of a card where nothing stacks", () => {
    const { click, notice } = sitDown(fair.upTo("facing"));
    click("wild-draw4");
    expect(notice()).toBe("No stacking at this table: challenge, or take 4");
  });

  test("that finds a bluff makes a headline for a while, and the challenger plays on", () => {
    const { table, caption, stamps, sounds, playable, advance } = sitDown(bluff.upTo("verdict"));
    expect(caption()).toBe("You challenged, and Mia was bluffing! Mia drew 4.");
    expect([table().headline?.event, stamps()]).toMatchObject([{ bluff: true }, ["bluff on 1"]]);
    expect([sounds.includes("verdict"), playable()]).toEqual([true, ["green-1", "wild-draw4"]]);
    advance(5000);
    expect(table().headline).toBeNull();
  });

  test("that fails costs six cards and the turn", () => {
    const { table, caption, fresh } = sitDown(fair.upTo("verdict"));
    expect(caption()).toBe("You challenged, but Mia wasn't bluffing. You took 6 and miss a turn.");
    expect([table().headline?.event, fresh().length, table().myTurn]).toMatchObject([{ bluff: false }, 6, false]);
  });
});

describe("strict rules", () => {
  const strict = recording("strict");

  test("allow no draw beside a playable card", () => {
    const { game, table, commands, notice } = sitDown(strict.upTo("dealt"));
    game.act({ type: "draw" });
    expect([table().canDraw, commands(), notice()]).toEqual([false, [], "You have a playable card. Play it instead!"]);
  });

  test("allow no keeping of a drawn card, and do not suggest it", () => {
    const { game, table, spoken, click, notice, commands } = sitDown(recording("forced").upTo("must play"));
    expect([table().canKeep, spoken().at(-1)]).toEqual([
      false,
      expect.stringMatching(/You must play it: press Enter.$/),
    ]);
    game.act({ type: "keep" });
    click("green-1");
    expect([commands(), notice()]).toEqual([[], "At this table you must play the card you drew"]);
  });

  test("refuse a last wild, and let its holder draw and keep", () => {
    const { click, notice, table, deliver } = sitDown(strict.upTo("only a wild"));
    click("wild");
    expect([notice(), table().canDraw]).toEqual(["At this table you can't finish on a wild", true]);
    deliver(strict.at("may keep"));
    expect(table().canKeep).toBe(true);
  });

  test("with automatic UNO never offer or send a call", () => {
    const { game, click, table, commands, notice, deliver, caption } = sitDown(strict.upTo("dealt"));
    click("red-1");
    game.act({ type: "call_uno" });
    expect([table().canCallUno, commands().length, notice()]).toEqual([
      false,
      1,
      "At this table UNO is called for you",
    ]);
    deliver(strict.at("one card"));
    expect(caption()).toBe("You played Red 1. You called UNO!");
  });
});

describe("on a dead link", () => {
  describe.each([
    [{ type: "challenge" }, recording("bluff"), "facing", "verdict"],
    [{ type: "swap", seat: 1 }, recording("swap"), "owes a swap", "swapped"],
    [{ type: "name_color", color: "green" }, recording("mayhem"), "Roulette", "named"],
  ] as const)("%j", (intent, { at }, open, decided) => {
    test.each([
      ["is sent again if it never arrived", open, 2],
      ["is not if only its answer was lost", decided, 1],
    ])("%s", async (_, found, copies) => {
      const { game, advance, table, answer, deliver, commands, notice } = sitDown([onArrival(at(open))]);
      game.act(intent);
      advance(1000);
      expect(table().unconfirmed).toBe(true);
      await answer(0, LOST);
      deliver(onArrival(at(found)));
      await flush();
      expect([commands(), notice()]).toEqual([Array(copies).fill({ ...intent, step: at(open).view.round?.step }), ""]);
    });
  });

  test("settings are sent again in order, and a change of mind is not taken for a double tap", async () => {
    const frame = onArrival(recording("match").at("won on a stack"));
    const { game, answer, deliver, commands, notice } = sitDown([frame]);
    const wishes = (["off", "open", "off"] as const).map((chat) => ({ type: "set_table", chat }) as const);
    for (const wish of wishes) void game.ask(wish);
    for (const index of wishes.keys()) await answer(index, LOST);
    deliver(frame);
    await flush();
    expect([commands(), notice()]).toEqual([[...wishes, ...wishes], ""]);
  });
});
