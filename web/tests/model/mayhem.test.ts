import { describe, expect, test } from "vitest";
import { BRISK } from "../../src/game/style";
import { nearsLimit, ownCount } from "../../src/game/table";
import { flush, onArrival, recording, sitDown } from "./rig";

const mayhem = recording("mayhem");

/** A page that has seen one change, the marked one. */
function seeing(mark: string, { upTo } = mayhem) {
  return sitDown(
    upTo(mark)
      .slice(-2)
      .map((frame, index) => (index === 0 ? onArrival(frame) : frame)),
  );
}

test("Skip Everyone stamps the others, and its player is asked again", () => {
  const { caption, stamps, spoken } = seeing("skipped everyone");
  expect(caption()).toBe("You played Red Skip Everyone. Everyone is skipped: you go again.");
  expect([stamps(), spoken().at(-1)]).toEqual([["skip on 1"], expect.stringContaining("Your turn.")]);
});

describe("Discard All", () => {
  test("puts your own cards of its colour under it, as themselves", () => {
    const { click, idOf, deliver, table, caption } = sitDown(mayhem.upTo("skipped everyone"));
    const ids = [idOf("red-1"), idOf("red-2"), idOf("red-discard-all")];
    click("red-discard-all");
    deliver(mayhem.at("discarded"));
    expect(
      table()
        .picture.pile.slice(-3)
        .map(({ id }) => id),
    ).toEqual(ids);
    expect(caption()).toBe("You played Red Discard All. You threw away 2 more red cards.");
  });

  test("sends another's face down, and just plays if there are none", () => {
    expect(seeing("Mia discarded").table().cues).toMatchObject([{ type: "discard", seat: 1, count: 2 }]);
    const alone = seeing("Mia discarded one");
    expect([alone.table().cues, alone.caption()]).toEqual([[], "Mia played Green Discard All."]);
  });
});

test("a Reverse +4 in a duel comes back on its player", () => {
  const { caption, table, click, notice } = seeing("came back");
  expect(caption()).toMatch(/^You played Wild Reverse \+4 and chose blue\..* It comes back: you face \+4!$/);
  expect([table().picture.stack, table().canDraw]).toEqual([4, true]);
  click("wild-roulette");
  expect(notice()).toBe("Stack a +4 or higher, or take 4");
});

describe("Roulette", () => {
  test("is played with no colour, and leaves the colour as it was", () => {
    const { click, commands, table, top, deliver, caption } = seeing("Mia discarded one");
    click("wild-roulette");
    expect(commands()).toEqual([{ type: "play", card: "wild-roulette", step: table().view.round.step }]);
    expect([top()?.card, table().picture.color]).toEqual(["wild-roulette", "green"]);
    deliver(mayhem.at("played Roulette"));
    expect(caption()).toBe("You played Wild Roulette.");
  });

  test("asks its victim for a colour, with no way out", () => {
    const { game, table, click, notice, spoken, commands } = seeing("Roulette");
    expect(spoken().at(-1)).toContain("Roulette! Name a colour, and draw until it comes: 1 red");
    game.act({ type: "put_down" });
    click("blue-1");
    expect([table().compose.type, table().canPutDown]).toEqual(["color", false]);
    expect(notice()).toBe("First name a colour for the Roulette");
    game.act({ type: "name_color", color: "green" });
    game.act({ type: "name_color", color: "red" });
    expect(commands()).toEqual([{ type: "name_color", color: "green", step: table().view.round.step }]);
  });

  test("deals slowly, one card at a time, and the card that ends it is kept", () => {
    const { table, caption, fresh, advance } = seeing("named");
    const [first = 0, second = 0, third = 0] = table()
      .picture.hand.flatMap(({ delayMs }) => delayMs ?? [])
      .sort((a, b) => a - b);
    expect(Math.min(second - first, third - second)).toBeGreaterThan(2 * BRISK.drawMs(3));
    expect([fresh(), table().picture.color]).toEqual([["green-9", "blue-2", "blue-3"], "green"]);
    advance(third);
    const held = table().picture.hand.length;
    expect([caption(), ownCount(table())]).toEqual(["You draw until green comes…", held - 3]);
    advance(third - second);
    expect([caption(), ownCount(table())]).toEqual(["You named green. You took 3 and miss a turn.", held]);
  });
});

describe("a knock-out", () => {
  const knockOut = recording("knock-out");

  test("is warned of from 18 cards, and only in Mayhem", () => {
    const { table, caption, spoken } = seeing("holds 18", knockOut);
    const warning = "Careful: you hold 18, and 25 knocks you out.";
    expect([caption(), spoken().at(-1)]).toEqual(Array(2).fill(expect.stringContaining(warning)));
    const { round } = table().view;
    expect([17, 18].map((count) => nearsLimit(count, round))).toEqual([false, true]);
    expect(nearsLimit(30, { ...round, hand_limit: undefined })).toBe(false);
  });

  test("is a headline, a stamp and a sound, and stays told while play goes on", () => {
    const { table, stamps, sounds, deliver, caption, advance } = seeing("knocked out", knockOut);
    expect([table().headline?.event, stamps().at(-1)]).toEqual([{ type: "knocked_out", seat: 0 }, "knockout on 0"]);
    advance(2000);
    expect([sounds.includes("knockout"), table().picture.stack]).toEqual([true, 0]);
    deliver(knockOut.at("passed on"));
    expect(caption()).toMatch(/^You took 7. You are knocked out! Mia played Red 0./);
  });

  test("leaves the hand on show until its last card has landed", () => {
    const { table, hand, advance, playable } = seeing("knocked out", knockOut);
    advance(Math.max(...table().picture.hand.map(({ delayMs = 0 }) => delayMs)) + BRISK.flightMs);
    expect([hand().length, playable(), table().sittingOut]).toEqual([25, [], false]);
    advance(2000);
    expect([hand(), table().sittingOut]).toEqual([[], true]);
  });

  test("leaves its victim watching, and never told to wait for a turn", () => {
    const { game, commands, notice } = seeing("knocked out", knockOut);
    game.act({ type: "draw" });
    expect([commands(), notice()]).toEqual([[], ""]);
  });

  test("that was missed is told on return", async () => {
    const frames = [onArrival(knockOut.at("holds 18")), onArrival(knockOut.at("passed on"))];
    const { caption, spoken } = sitDown(frames, { history: knockOut.history });
    await flush();
    expect([caption(), spoken().at(-1)]).toEqual(Array(2).fill(expect.stringContaining("You are knocked out!")));
  });

  test("of the last person is followed by every bot's move at once, of which only the end is spoken", () => {
    const { frames } = recording("bots-finish");
    const { deliver, table, spoken, history } = sitDown(frames.slice(0, 1));
    for (const frame of frames.slice(1)) {
      deliver(frame);
      expect(table().caughtUp).toBe(true);
    }
    expect(spoken().slice(1)).toEqual([expect.stringMatching(/knocked out!$/), expect.stringMatching(/wins!$/)]);
    expect(history().length).toBeGreaterThan(3);
  });
});
