import { describe, expect, test } from "vitest";
import { BRISK } from "../../src/game/style";
import type { Frame } from "../../src/net/source";
import type { GameEvent } from "../../src/protocol.gen";
import { onArrival, RECORDINGS, recording, sitDown, unseated } from "./rig";

type Name = (typeof RECORDINGS)[number];

const LONG_MS = 10_000;

/** The marked change, after the table as it stood before it. */
function change(name: Name, mark: string): Frame[] {
  return recording(name)
    .upTo(mark)
    .slice(-2)
    .map((frame, index) => (index === 0 ? onArrival(frame) : frame));
}

/** A page at a dealt table, and a way to send it events that leave the table as it is. */
function idleTable(options?: Parameters<typeof sitDown>[1]) {
  const frame = onArrival(recording("swap").at("dealt"));
  const page = sitDown([frame], options);
  let { version } = frame;
  return { ...page, happen: (...events: GameEvent[]) => page.deliver({ ...frame, version: ++version, events }) };
}

const mostInASecond = (times: number[]) =>
  Math.max(0, ...times.map((start) => times.filter((at) => at >= start && at <= start + 1000).length));

describe("each big moment is seen and heard", () => {
  const cases: [Name, string, object[]][] = [
    ["duel", "played a twin", []],
    ["duel", "took a +2", [{ kind: "slam", seat: 0, count: 2, stacked: false }]],
    ["duel", "played a wild", [{ kind: "wash" }]],
    ["stack", "4", [{ kind: "slam", count: 4, stacked: true }]],
    ["stack", "took", [{ kind: "take", seat: 0, count: 6 }]],
    ["bluff", "verdict", [{ kind: "verdict", seat: 1, count: 4 }]],
    ["no-bluff", "verdict", [{ kind: "verdict", seat: 0, count: 6 }]],
    ["swap", "swapped", [{ kind: "swap", seat: 0 }]],
    ["swap", "passed on", [{ kind: "rotate" }]],
    ["mayhem", "skipped everyone", [{ kind: "again", seat: 0 }]],
    [
      "mayhem",
      "named",
      [
        { kind: "wash", color: "green" },
        { kind: "take", seat: 0, count: 3 },
      ],
    ],
    [
      "knock-out",
      "knocked out",
      [
        { kind: "take", seat: 0 },
        { kind: "knockout", seat: 0 },
      ],
    ],
  ];

  test.each(cases)("%s, %s: by a player, on a TV and with reduced motion", (name, mark, expected) => {
    const frames = change(name, mark);
    for (const page of [sitDown(frames), sitDown(frames.map(unseated)), sitDown(frames, { motion: false })]) {
      page.advance(LONG_MS);
      expect(page.moments()).toMatchObject(expected);
      expect(page.sounds).toEqual(expect.arrayContaining(page.moments().map(({ kind }) => kind)));
      expect(page.table().cues).toEqual([]);
    }
  });

  test("UNO, and a catch", () => {
    const { happen, advance, moments, sounds } = idleTable();
    happen({ type: "uno_called", seat: 1 });
    advance(LONG_MS);
    happen({ type: "uno_caught", seat: 2, by: 1 }, { type: "drew", seat: 2, count: 2, reason: "caught" });
    advance(LONG_MS);
    expect(moments()).toMatchObject([
      { kind: "uno", seat: 1 },
      { kind: "caught", seat: 2, by: 1, count: 2 },
    ]);
    expect(sounds).toEqual(expect.arrayContaining(["uno", "burst", "caught"]));
  });

  test("a draw card slams as it lands, and harder as its stack grows", () => {
    const stack = recording("stack");
    const { deliver, advance, moments, heats } = sitDown(stack.upTo("dealt"));
    for (const mark of ["2", "4", "6"]) {
      deliver(stack.at(mark));
      advance(LONG_MS);
    }
    expect(moments().map(({ at }) => at % LONG_MS)).toEqual(Array(3).fill(BRISK.flightMs));
    expect([heats.length, [...new Set(heats)].sort()]).toEqual([3, heats]);
  });

  test("a win outshines whatever else its card does, and a TV cheers for it", () => {
    const { advance, moments, sounds } = sitDown(change("match", "won on a stack").map(unseated));
    advance(LONG_MS);
    expect([moments(), sounds.includes("win")]).toMatchObject([[{ kind: "out" }], true]);
  });

  test("but not in the solo game", () => {
    const { advance, deliver, moments } = sitDown([]);
    for (const frame of recording("solo").frames) {
      deliver(frame);
      advance(LONG_MS);
    }
    expect(moments()).toEqual([]);
  });
});

describe("moments make no storm", () => {
  test.each([0, 30, 260, 400])("with a move every %i ms, at most two start in any second", (gapMs) => {
    let shown = 0;
    for (const name of RECORDINGS) {
      const { game, deliver, advance, moments } = sitDown([]);
      for (const frame of recording(name).frames) {
        deliver(frame);
        advance(gapMs);
        expect(game.getState().cues.filter(({ type }) => type === "moment").length).toBeLessThanOrEqual(3);
      }
      advance(LONG_MS);
      expect(mostInASecond(moments().map(({ at }) => at)), name).toBeLessThanOrEqual(2);
      shown += moments().length;
    }
    expect(shown).toBeGreaterThan(5);
  });

  test("a backlog, as from a tab that was frozen, is dropped and not played out", () => {
    const { happen, advance, moments } = idleTable();
    for (let call = 0; call < 50; call++) happen({ type: "uno_called", seat: 1 });
    advance(LONG_MS);
    expect(moments()).toHaveLength(2);
  });

  test("a hidden tab hears them, and has none saved up for its return", () => {
    const { happen, advance, moments, sounds, showTab } = idleTable({ hidden: true });
    happen({ type: "uno_called", seat: 1 });
    advance(1000);
    showTab();
    advance(LONG_MS);
    expect([sounds.includes("burst"), moments()]).toEqual([true, []]);
  });

  test("one that a slow device is late for still comes, but not one from before a freeze", () => {
    const shown = [1500, 60_000].map((ms) => {
      const { stall, advance, moments } = sitDown(change("stack", "4"));
      stall(ms);
      advance(LONG_MS);
      return moments().length;
    });
    expect(shown).toEqual([1, 0]);
  });

  test("an everyday one is dropped once somebody moves again", () => {
    const stack = recording("stack");
    const { advance, moments } = sitDown(stack.upTo("4"));
    advance(LONG_MS);
    expect(moments()).toMatchObject([{ kind: "slam", count: 4 }]);
  });

  test("a page that has left the table hears no more", () => {
    const { game, advance, sounds } = sitDown(change("stack", "4"));
    game.close();
    advance(LONG_MS);
    expect(sounds).not.toContain("slam");
  });
});

test("a move is sent at once, whether a moment is still to come or on show", () => {
  for (const waitMs of [0, BRISK.flightMs]) {
    const { game, advance, moments, commands } = sitDown(change("stack", "6"));
    advance(waitMs);
    game.act({ type: "draw" });
    expect([moments().length, commands()]).toMatchObject([waitMs ? 1 : 0, [{ type: "draw" }]]);
  }
});
