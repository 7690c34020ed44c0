import { describe, expect, test } from "vitest";
import type { Reply } from "../../src/net/connection";
import type { Frame } from "../../src/net/source";
import type { Command, PastChange, RoomView } from "../../src/protocol.gen";
import { flush, LOST, onArrival, recording, sitDown } from "./rig";

const { at, upTo, history } = recording("table");
const PAUSED: Reply = { ok: false, code: "paused", reason: { key: "paused" } };
const altered = (frame: Frame, changes: Partial<RoomView>): Frame => ({
  ...frame,
  view: { ...frame.view, ...changes },
});

describe("a pause", () => {
  test("is said once with who can end it, stops the clock, and ends with a full one and the turn's prompt", () => {
    const { deliver, advance, spoken, table, sounds } = sitDown(upTo("paused"));
    expect(spoken().at(-1)).toBe("The host paused the game. Nothing moves until Ann resumes.");
    expect(table().turnClock).toEqual({ deadline: null, totalSeconds: 30 });
    const said = spoken().length;
    deliver(onArrival(at("paused")));
    expect(spoken()).toHaveLength(said);
    advance(60_000);
    deliver(at("resumed"));
    expect(table().turnClock?.deadline).toBe(90_000);
    expect(spoken().at(-1)).toMatch(/^The game is on again. Your turn. Blue 3 is on top/);
    expect(sounds.at(-1)).toBe("turn");
  });

  test("is the reason for a card, a draw and a call, none of which is sent", () => {
    for (const press of ["card", "draw", "call_uno"] as const) {
      const { game, click, notice, commands } = sitDown(upTo("paused"));
      if (press === "card") click("blue-1");
      else game.act({ type: press });
      expect([notice(), commands()]).toEqual(["The game is paused", []]);
    }
  });

  test("is the host's to ask for, and never in the solo game", () => {
    const [solo] = recording("solo").frames as [Frame];
    const sent = [recording("duel").at("dealt"), at("dealt"), solo].map((frame) => {
      const { game, commands } = sitDown([frame]);
      game.act({ type: "pause" });
      return commands();
    });
    expect(sent).toEqual([[{ type: "pause" }], [], []]);
  });

  test("puts back a wild that was waiting for its colour", () => {
    const { click, deliver, table } = sitDown(upTo("dealt"));
    click("wild");
    deliver(at("paused"));
    expect(table().compose.type).toBe("idle");
  });

  test("that overtakes a play hands the card back with no refusal", async () => {
    const { click, deliver, answer, hand, notice, sounds } = sitDown(upTo("dealt"));
    click("blue-1");
    deliver(at("paused"));
    await answer(0, PAUSED);
    expect([hand(), notice()]).toEqual([["blue-1", "blue-2", "wild"], ""]);
    expect(sounds).not.toContain("refuse");
  });
});

test("an untimed seat has no clock, and none runs while nobody seated is connected", () => {
  const { table, caption } = sitDown(upTo("untimed"));
  expect([table().turnClock, caption()]).toEqual([null, "You play with no clock."]);
  const seats = at("dealt").view.seats.map((seat) => ({ ...seat, connected: false }));
  expect(sitDown([altered(at("dealt"), { seats })]).table().turnClock?.deadline).toBeNull();
});

describe("a seat that changed hands", () => {
  const bot = history.flatMap(({ events }) => events).find((event) => event.type === "took_seat")?.name;
  const BACK = "A bot played for you while you were away. It played 1 card and drew none.";

  test.each([
    ["a reconnect", upTo("played")],
    ["a closed tab", []],
  ])("after %s, the bot's moves are not told as the returning player's", async (_, before) => {
    const game = sitDown([...before, at("returned")], { history });
    await flush();
    expect(game.caption()).toBe(`Ann played +2. You drew 2. You miss a turn. ${BACK}`);
    expect(game.spoken().at(-1)).toContain(`A bot now plays for Mia. ${bot} played`);
    expect(game.history()).toContain("You played Blue 1.");
  });

  test.each([
    [false, "Panda", "Panda played Blue 1.", "You took over from Panda."],
    [true, "Mia", "You played Blue 1.", "You are back."],
  ])("a newcomer did not make its earlier moves, and a second device did", async (returned, name, ...told) => {
    const changes: PastChange[] = [
      { version: 1, events: at("played").events },
      { version: 2, events: [{ type: "took_seat", seat: 1, name, returned }] },
    ];
    const game = sitDown([at("returned")], { history: changes });
    await flush();
    expect(game.history()).toEqual(told);
  });
});

describe("dealing again", () => {
  const { frames } = recording("deal-again");

  test("is told as a deal, and not as a round that nobody was left to play", () => {
    expect(sitDown(frames).caption()).toBe("Round 2. You start.");
  });

  test("is open to somebody who is knocked out, and a double tap asks once", () => {
    const [first] = frames as [Frame];
    const seats = first.view.seats.map((seat, index) => ({ ...seat, knocked_out: index === 0, folded: index === 0 }));
    const { game, commands } = sitDown([altered(first, { seats })]);
    game.act({ type: "deal_again" });
    game.act({ type: "deal_again" });
    expect(commands()).toEqual([{ type: "deal_again", round: 1 }]);
  });
});

describe("a command whose answer was lost is sent again only if it has yet to act", () => {
  const [alone, redealt] = recording("deal-again").frames as [Frame, Frame];
  const asked = altered(alone, {
    requests: [{ author: "zzzz", name: "Zoe", seat: null }],
    controls: alone.view.controls && { ...alone.view.controls, give_seat: [{ author: "zzzz", seats: [1] }] },
  });

  test.each<[Command, Frame, Frame]>([
    [{ type: "pause" }, at("dealt"), at("paused")],
    [{ type: "resume" }, at("paused"), at("resumed")],
    [{ type: "set_timed", seat: 1, timed: false }, at("resumed"), at("untimed")],
    [{ type: "give_seat", author: "zzzz", seat: 1 }, asked, alone],
    [{ type: "turn_away", author: "zzzz" }, asked, alone],
    [{ type: "deal_again", round: 1 }, alone, redealt],
  ])("%j", async (command, undone, done) => {
    const { game, answer, deliver, commands, notice } = sitDown([undone]);
    void game.ask(command);
    for (const [attempt, frame] of [undone, done].entries()) {
      await answer(attempt, LOST);
      deliver(onArrival(frame));
      await flush();
    }
    expect([commands(), notice()]).toEqual([[command, command], ""]);
  });
});
