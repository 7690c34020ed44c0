import { describe, expect, test } from "vitest";
import { OVERDUE_MS } from "../../src/game/game";
import { LONGEST_LAG_MS } from "../../src/game/timeline";
import type { Frame } from "../../src/net/source";
import type { Card, RoundView } from "../../src/protocol.gen";
import { flush, LOST, onArrival, recording, STALE, sitDown, TRAILING } from "./rig";

const duel = recording("duel");
const dealt = () => sitDown(duel.upTo("dealt"));
const stepAt = (mark: string) => duel.at(mark).view.round?.step;

function withRound({ view, ...frame }: Frame, changes: Partial<RoundView>): Frame {
  return { ...frame, view: { ...view, round: view.round && { ...view.round, ...changes } } };
}

describe("composing a move", () => {
  test("a tap raises a card, a tap on another raises that instead, and only a second tap plays", () => {
    const { game, tap, idOf, table, commands } = dealt();
    tap("blue-5");
    tap("blue-skip");
    expect(table().compose).toEqual({ type: "raised", id: idOf("blue-skip") });
    game.act({ type: "put_down" });
    tap("blue-skip");
    expect(commands()).toEqual([]);
    tap("blue-skip");
    expect(commands()).toEqual([{ type: "play", step: stepAt("dealt"), card: "blue-skip" }]);
  });

  test("a page may have the first tap play", () => {
    const { tap, commands } = sitDown(duel.upTo("dealt"), { confirmsTouch: false });
    tap("blue-5");
    expect(commands()).toHaveLength(1);
  });

  test("a refusal gives the server's reason, and is cleared by picking a wild", () => {
    const { click, notice, table, idOf } = dealt();
    click("red-1");
    expect([notice(), table().refused]).toEqual(["Needs blue or a 3", { id: idOf("red-1") }]);
    click("wild");
    expect([notice(), table().compose.type]).toEqual(["", "color"]);
  });

  test("out of turn a card is told to wait, and the notice passes", () => {
    const { click, notice, advance } = sitDown(duel.upTo("played a twin"));
    click("blue-5");
    expect(notice()).toBe("Wait for your turn");
    advance(4000);
    expect(notice()).toBe("");
  });

  test("the picker closes when the decision passes, and a colour then plays nothing", () => {
    const { game, click, deliver, table, commands } = dealt();
    click("wild");
    deliver(duel.at("played a twin"));
    game.act({ type: "name_color", color: "red" });
    expect([table().compose, commands()]).toEqual([{ type: "idle" }, []]);
  });

  test("after a draw only the new twin is offered", () => {
    const { table, idOf, click, notice } = sitDown(duel.upTo("drew a twin"));
    expect([[...table().playable], table().canKeep]).toEqual([[idOf("blue-skip", 1)], true]);
    click("blue-skip", 0);
    expect(notice()).toBe("Play the card you drew, or keep it");
  });

  test("a drawn wild that may not be kept asks for its colour until it has one", () => {
    const frame = withRound(onArrival(duel.at("drew a twin")), {
      drawn: "wild",
      moves: [{ type: "play", card: "wild" }],
    });
    const { game, table, commands } = sitDown([frame]);
    game.act({ type: "put_down" });
    expect([table().compose.type, table().canPutDown]).toEqual(["color", false]);
    game.act({ type: "name_color", color: "green" });
    expect(commands()).toMatchObject([{ card: "wild", color: "green" }]);
  });

  test.each(["play", "draw"] as const)("a %s while the picture is behind catches up and counts", (type) => {
    const frames = [onArrival(duel.at("played a twin")), duel.at("Mia played")];
    const { game, table, click, commands } = sitDown(frames, { pace: () => TRAILING });
    expect([table().caughtUp, table().myTurn]).toEqual([false, false]);
    if (type === "play") click("blue-5");
    else game.act({ type });
    expect(commands()).toMatchObject([{ type, step: stepAt("Mia played") }]);
  });

  test("a draw does not take a stack that could be answered before it has been shown", () => {
    const frames = [onArrival(duel.at("played a twin")), withRound(duel.at("Mia played"), { stack: 2 })];
    const { game, table, commands } = sitDown(frames, { pace: () => TRAILING });
    game.act({ type: "draw" });
    expect([table().caughtUp, commands()]).toEqual([true, []]);
    game.act({ type: "draw" });
    expect(commands()).toMatchObject([{ type: "draw" }]);
  });
});

describe("coming back", () => {
  test("to a deal that was missed lists it once", async () => {
    const [waiting, deal] = [duel.at("waiting"), duel.at("dealt")];
    const history = [
      { version: deal.version, events: deal.events },
      { version: deal.version + 1, events: [{ type: "renamed" as const, seat: 1 }] },
    ];
    const game = sitDown([waiting, onArrival({ ...deal, version: deal.version + 1 })], { history });
    await flush();
    expect(game.history().filter((line) => line.startsWith("Round 1"))).toHaveLength(1);
  });
});

describe("a move on its way", () => {
  test.each([0, 1])("shows at once, is sent once, and the very twin that was played stays on the pile (%i)", (twin) => {
    const { click, idOf, top, deliver, commands, notice, table } = dealt();
    const [played, other] = [idOf("blue-5", twin), idOf("blue-5", 1 - twin)];
    click("blue-5", twin);
    click("blue-5");
    expect([commands().length, top()?.id]).toEqual([1, played]);
    expect(notice()).toMatch(/^Wait a moment/);
    deliver(duel.at("played a twin"));
    expect(table().picture.pile.map(({ card }) => card)).toEqual(["blue-3", "blue-5"]);
    expect([top()?.id, idOf("blue-5"), notice()]).toEqual([played, other, ""]);
  });

  test("changes the colour at once", () => {
    const moves = [{ type: "play", card: "red-1" } as const];
    const { click, table } = sitDown([withRound(duel.at("dealt"), { top: "blue-1", moves })]);
    click("red-1");
    expect(table().picture.color).toBe("red");
  });

  test("comes back if it is refused, and takes its colour with it", async () => {
    const { game, click, deliver, answer, table, hand, notice } = dealt();
    click("wild");
    game.act({ type: "name_color", color: "green" });
    deliver(onArrival(duel.at("dealt")));
    expect([hand().includes("wild"), table().picture.color]).toEqual([false, "green"]);
    await answer(0, { ok: false, code: "offline", reason: { key: "offline" } });
    expect([table().picture.hand.at(-1), table().picture.color]).toMatchObject([
      { card: "wild", from: "pile" },
      "blue",
    ]);
    expect(notice()).toBe("You're offline. Try again in a moment.");
  });

  test("is shown as unconfirmed within a second", () => {
    const { click, advance, deliver, table } = dealt();
    click("blue-5");
    advance(OVERDUE_MS - 1);
    expect(table().unconfirmed).toBe(false);
    advance(1000 - OVERDUE_MS);
    expect(table().unconfirmed).toBe(true);
    deliver(duel.at("played a twin"));
    expect(table().unconfirmed).toBe(false);
  });

  test("whose answer was lost is not reported as failed, and never comes back", async () => {
    const { game, click, idOf, answer, deliver, top, notice, commands } = dealt();
    const id = idOf("blue-5");
    click("blue-5");
    const tops = new Set<number | undefined>();
    game.subscribe(() => tops.add(top()?.id));
    await answer(0, LOST);
    deliver(onArrival(duel.at("played a twin")));
    await flush();
    expect([[...tops], notice(), commands().length]).toEqual([[id], "", 1]);
  });

  test("that never arrived is sent again, and a late first copy is no failure", async () => {
    const { click, answer, deliver, top, notice, commands } = dealt();
    click("blue-5");
    await answer(0, LOST);
    deliver(onArrival(duel.at("dealt")));
    await flush();
    expect(commands()).toEqual([commands()[0], commands()[0]]);
    deliver(duel.at("played a twin"));
    await answer(1, STALE);
    expect([top()?.card, notice()]).toEqual(["blue-5", ""]);
  });

  test("comes back, and is not sent again, if the table moved on without it", async () => {
    const { click, answer, deliver, hand, commands } = dealt();
    click("blue-skip");
    await answer(0, LOST);
    deliver(onArrival(duel.at("Mia played")));
    await flush();
    expect([hand().includes("blue-skip"), commands().length]).toEqual([true, 1]);
  });
});

describe("calls", () => {
  const calling = withRound(duel.at("dealt"), { moves: [{ type: "call_uno" }, { type: "catch_uno", seat: 1 }] });

  test.each([{ type: "call_uno" }, { type: "catch_uno", seat: 1 }] as const)(
    "$type twice is sent once",
    async (intent) => {
      const { game, commands, answer, notice } = sitDown([calling]);
      game.act(intent);
      game.act(intent);
      await answer(0);
      expect([commands(), notice()]).toEqual([[intent], ""]);
    },
  );

  test("a rematch asked for twice is sent once, and again only if it was lost", async () => {
    const over = duel.at("Mia timed out again");
    const { game, commands, answer, deliver } = sitDown([over]);
    const replies = Promise.all([game.ask({ type: "rematch" }), game.ask({ type: "rematch" })]);
    await answer(0, LOST);
    expect(commands()).toHaveLength(1);
    deliver(onArrival(over));
    await flush();
    await answer(1);
    expect([await replies, commands().length]).toEqual([[{ ok: true }, { ok: true }], 2]);
  });

  test("a command that would act twice is never repeated, and the doubt is told", async () => {
    const { game, commands, answer, deliver, notice } = sitDown([duel.at("waiting")]);
    void game.ask({ type: "add_seat", kind: "open" });
    await answer(0, LOST);
    deliver(duel.at("waiting"));
    await flush();
    expect([commands().length, notice()]).toEqual([1, "The connection dropped. Check whether that went through."]);
  });

  test.each([{ type: "start" }, { type: "rename", name: "Zed" }] as const)(
    "a lost $type is sent again",
    async (command) => {
      const { view, ...frame } = duel.at("waiting");
      const ready = {
        ...frame,
        view: { ...view, controls: { start: true, add_seat: true, set_seat: [], drop_seat: [] } },
      };
      const { game, commands, answer, deliver, notice } = sitDown([ready]);
      void game.ask(command);
      await answer(0, LOST);
      deliver(onArrival(ready));
      await flush();
      expect([commands(), notice()]).toEqual([[command, command], ""]);
    },
  );

  test("UNO too early is explained, and not sent", () => {
    const { game, commands, notice } = dealt();
    game.act({ type: "call_uno" });
    expect([commands(), notice()]).toEqual([[], "Call UNO when you're about to have one card"]);
  });

  test("in the solo game, UNO said before the second-last card is confirmed goes after it, on a dead link too", async () => {
    const hand: Card[] = ["red-draw2", "blue-4"];
    const [first] = recording("solo").frames as [Frame];
    const frame = withRound(first, { hand, turns: 2 });
    const { game, click, advance, commands, answer, deliver } = sitDown([frame], { pace: () => TRAILING });
    advance(LONGEST_LAG_MS);
    game.act({ type: "call_uno" });
    click("red-draw2");
    game.act({ type: "call_uno" });
    expect(commands().map(({ type }) => type)).toEqual(["play", "call_uno"]);
    await answer(0, LOST);
    await answer(1, LOST);
    deliver(onArrival(frame));
    await flush();
    expect(commands().map(({ type }) => type)).toEqual(["play", "call_uno", "play", "call_uno"]);
  });
});
