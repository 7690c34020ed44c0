import { beforeEach, describe, expect, test } from "vitest";
import type { GameEvent, RoomView, ServerMessage } from "../../src/protocol.gen";
import { botReaction } from "../../src/room/reactions/bots";
import { onBotReaction } from "../../src/room/reactions/listen";
import { ann, bo, room, sitter } from "../../src/room/recap/people.fixture";
import { mutedBots, soundMuted } from "../../src/settings";
import { manualClock } from "./rig";

const fox = sitter("Fox", null, { animal: "fox" });
const kept = sitter("Yak", null, { animal: "yak", kept_for: "Cy" });
const view = room(0, [ann, bo, fox, sitter("Owl", null, { animal: "owl" }), kept]);
const [ANN, BO, FOX, OWL, KEPT] = [0, 1, 2, 3, 4];
const VERSIONS = [...Array(1000).keys()];

const plays = (seat: number): GameEvent => ({ type: "played", seat, card: "wild-draw4", color: "red" });
const takes = (seat: number, count: number): GameEvent => ({ type: "drew", seat, count, reason: "penalty" });
const wins = (winner: number): GameEvent => ({ type: "ended", winner, reason: "out" });
const calls = (seat: number): GameEvent => ({ type: "uno_called", seat });
const catches = (by: number, seat: number): GameEvent => ({ type: "uno_caught", seat, by });

const reactionsTo = (events: GameEvent[]) =>
  VERSIONS.flatMap((version) => botReaction({ ...view, version, events }) ?? []);

test.each<[string, GameEvent[], number[], string[]]>([
  ["a person's win", [wins(ANN)], [FOX, OWL], ["👏", "🎉"]],
  ["a person's UNO", [calls(BO)], [FOX, OWL], ["👏", "👍"]],
  ["being caught", [catches(ANN, OWL), takes(OWL, 2)], [OWL], ["👏", "😮"]],
  ["its own +4", [plays(BO), takes(FOX, 4)], [FOX], ["😮"]],
  ["its own +10", [takes(FOX, 10)], [FOX], ["😭"]],
])("a bot reacts to %s, but not every time", (_, events, seats, emojis) => {
  const reactions = reactionsTo(events);
  expect(new Set(reactions.map(({ seat }) => seat))).toEqual(new Set(seats));
  expect(new Set(reactions.map(({ emoji }) => emoji))).toEqual(new Set(emojis));
  expect(reactions.length).toBeLessThan(VERSIONS.length * 0.7);
});

test.each<[string, GameEvent[]]>([
  ["a person's bad luck", [plays(FOX), takes(ANN, 10), { type: "knocked_out", seat: ANN }]],
  ["catching a person", [catches(FOX, ANN), takes(ANN, 2)]],
  ["a bot's win", [calls(FOX), wins(FOX)]],
  ["a win that makes somebody draw", [plays(ANN), takes(BO, 4), wins(ANN)]],
  ["an UNO that skips somebody", [calls(ANN), { type: "skipped", seat: BO }]],
  ["a win by forfeit", [{ type: "ended", winner: ANN, reason: "forfeit" }]],
  ["what befalls a seat that it keeps", [takes(KEPT, 10)]],
  ["a round that the bots finished at once", [plays(OWL), plays(FOX), takes(OWL, 4)]],
])("no bot reacts to %s", (_, events) => {
  expect(reactionsTo(events)).toEqual([]);
});

describe("a screen", () => {
  const events = [takes(FOX, 10)];
  const version = VERSIONS.find((version) => botReaction({ ...view, version, events })) ?? -1;

  /** What is shown of Fox's reaction, by a screen that does `meanwhile` before it is due. */
  function shownAt(seen: RoomView, meanwhile = (_send: (later: number, view: RoomView) => void) => {}, hidden = false) {
    const { clock, advance } = manualClock();
    const shown: string[] = [];
    let hear = (_: ServerMessage) => {};
    function onMessage(listener: typeof hear) {
      hear = listener;
      return () => {};
    }
    onBotReaction({ onMessage }, { clock, isHidden: () => hidden }, (seat, emoji) => shown.push(`${seat} ${emoji}`));
    hear({ type: "state", version, events, view: seen });
    meanwhile((later, next) => hear({ type: "state", version: version + later, events: [], view: next }));
    advance(5000);
    return shown;
  }

  beforeEach(() => {
    soundMuted.set(false);
    mutedBots.set([]);
  });

  test("shows the same to each player and to a watcher", () => {
    for (const you of [ANN, BO, null]) expect(shownAt({ ...view, you })).toEqual(["2 😭"]);
  });

  test("shows it unless the table's chat is off", () => {
    expect([shownAt({ ...view, chat: "reactions" }), shownAt({ ...view, chat: "off" })]).toEqual([["2 😭"], []]);
  });

  test("is silenced by Mute, and by muting that bot but no other", () => {
    expect(shownAt(view, () => mutedBots.set(["owl"]))).toEqual(["2 😭"]);
    expect(shownAt(view, () => mutedBots.set(["fox"]))).toEqual([]);
    mutedBots.set([]);
    expect(shownAt(view, () => soundMuted.set(true))).toEqual([]);
  });

  test("drops it if hidden, if play has run on, or if a person has taken the seat", () => {
    expect(shownAt(view, undefined, true)).toEqual([]);
    expect(shownAt(view, (send) => send(10, view))).toEqual([]);
    expect(shownAt(view, (send) => send(1, { ...view, seats: view.seats.with(FOX, bo) }))).toEqual([]);
  });
});
