import { expect, test, vi } from "vitest";
import type { Reply } from "../../net/connection";
import type { Card, Command, GameEvent, RoomView, RoundView, SeatView, ServerMessage } from "../../protocol.gen";
import { playSound } from "../../sound/sound";
import type { HeldCard } from "./cards";
import { opponents, picture, refusal } from "./picture";
import { TableStore } from "./store";

vi.mock("../../sound/sound", () => ({ playSound: vi.fn() }));

const seat = (name: string): SeatView => ({
  name,
  kind: "human",
  connected: true,
  cards: 7,
  uno: "none",
  timeouts: 0,
  folded: false,
  wins: 0,
  rematch: false,
  last_played: null,
});

const played = (seat: number, card: Card): GameEvent => ({ type: "played", seat, card, color: "blue" });

/** Ann's table against Mia and Leo, with the test as the server. */
function table(hand: Card[], start: Partial<RoundView> = {}) {
  const sent: Array<{ command: Command; answer: (reply: Reply) => void }> = [];
  let deliver: (message: ServerMessage) => void = () => {};
  const store = new TableStore({
    send: (command) => new Promise((answer) => sent.push({ command, answer })),
    onMessage(listener) {
      deliver = listener;
      return () => {};
    },
  });
  let round: RoundView = {
    ...{ number: 1, step: 0, turn: 0, direction: 1, top: "blue-3", color: "blue", stack: 0, turns: 4 },
    ...{ deck: 50, discard: 30, out_of_play: 0, ms_left: null, hand, result: null },
    moves: hand.filter((card) => /blue|wild/.test(card)).map((card) => ({ type: "play", card })),
  };
  const view = (): RoomView => ({
    ...{ code: "K7XQ2M", rules: "wild8", status: "playing", you: 0, host: 0, turn_seconds: null },
    seats: ["Ann", "Mia", "Leo"].map(seat),
    round,
  });
  const update = (changes: Partial<RoundView>, events: GameEvent[] = []) => {
    round = { ...round, step: round.step + 1, ...changes };
    deliver({ type: "state", version: round.step, view: view(), events });
  };
  update(start);
  const shown = () => picture(store.getState(), view(), round);
  return {
    store,
    sent,
    update,
    shown,
    view,
    held: (index: number) => shown().hand[index] as HeldCard,
    cards: () => shown().hand.map(({ card }) => card),
    why: () => refusal(shown(), round),
  };
}

test("a play shows at once, is sent once, and the very twin that was played stays on the pile", () => {
  const { store, sent, update, shown, held } = table(["blue-5", "blue-5", "red-1"]);
  const [first, twin] = [held(1), held(2)];
  store.play(first);
  store.play(twin);
  expect(sent.map(({ command }) => command)).toEqual([{ type: "play", step: 1, card: "blue-5" }]);
  expect(shown().pile.at(-1)?.id).toBe(first.id);

  update({ hand: ["blue-5", "red-1"], top: "blue-5", turn: 1 }, [played(0, "blue-5")]);
  expect(shown().pile.map(({ card }) => card)).toEqual(["blue-3", "blue-5"]);
  expect(shown().pile.at(-1)?.id).toBe(first.id);
  expect(held(1).id).toBe(twin.id);
});

test("a refused wild comes back, and takes its colour with it", async () => {
  const { store, sent, update, shown, held, cards } = table(["red-1", "wild"]);
  store.play(held(1), "green");
  update({ step: 1 }, [{ type: "uno_called", seat: 1 }]);
  expect([cards(), shown().color]).toEqual([["red-1"], "green"]);
  sent[0]?.answer({ ok: false, code: "offline", message: "You're offline." });
  await vi.waitFor(() => expect([cards(), shown().color]).toEqual([["red-1", "wild"], "blue"]));
  expect(store.getState().notice?.text).toBe("You're offline.");
  expect(held(1).arrival?.from).toBe("pile");
});

test("a state with no events, as after a reconnect, is shown whole and quietly", () => {
  const { store, update, shown, cards } = table(["red-1", "blue-5"]);
  update({ top: "blue-7" }, [played(1, "blue-7")]);
  vi.mocked(playSound).mockClear();
  update({ hand: ["green-2", "red-1"], top: "green-9", color: "green", turn: 2 });
  expect([cards(), shown().pile.at(-1)?.card, store.getState().narration]).toEqual([
    ["red-1", "green-2"],
    "green-9",
    "",
  ]);
  expect(playSound).not.toHaveBeenCalled();
});

test("however many events arrive, everything kept stays bounded", () => {
  const { store, update } = table(["red-1"]);
  const turn: GameEvent[] = [played(1, "blue-draw2"), { type: "drew", seat: 2, count: 2, reason: "penalty" }];
  for (let burst = 0; burst < 100; burst++) update({ top: "blue-draw2" }, Array(20).fill(turn).flat());
  const { pile, cues, history, announcements, narration } = store.getState();
  expect([pile.length, cues.length, history.length, announcements.length]).toEqual([6, 40, 60, 8]);
  expect(narration).toBe("Leo drew 2. Mia played +2. Leo drew 2.");
});

test("a penalty is told once, stamped once, and its cards fly singly", () => {
  const { store, update } = table(["red-1"], { turn: 1 });
  update({ top: "wild-draw4" }, [
    played(1, "wild-draw4"),
    { type: "drew", seat: 2, count: 4, reason: "penalty" },
    { type: "skipped", seat: 2 },
  ]);
  const { cues, narration } = store.getState();
  expect(narration).toBe("Mia played +4 and chose blue. Leo drew 4.");
  expect(cues.filter(({ type }) => type === "stamp")).toMatchObject([{ seat: 2, kind: "penalty", count: 4 }]);
  expect(cues.filter(({ type }) => type === "flight").map(({ at }) => at)).toEqual([250, 380, 510, 640]);
});

test("the chime sounds when the turn arrives, and not again for a draw", () => {
  const { update } = table(["red-1"], { turn: 2 });
  vi.mocked(playSound).mockClear();
  update({ turn: 0, top: "blue-7" }, [played(2, "blue-7")]);
  update({ hand: ["red-1", "blue-1"], drawn: "blue-1" }, [{ type: "drew", seat: 0, count: 1, reason: "turn" }]);
  expect(vi.mocked(playSound).mock.calls.map(([name]) => name)).toEqual(["play", "turn", "draw"]);
});

test("after a draw only the new twin is offered", () => {
  const { update, shown, held, why } = table(["blue-5"]);
  update({ hand: ["blue-5", "blue-5"], drawn: "blue-5" });
  expect([...shown().playable]).toEqual([held(1).id]);
  expect(why()).toBe("Play the card you drew, or keep it");
});

test.each([
  ["blue-3", "Needs blue or a 3"],
  ["blue-8", "Needs blue or an 8"],
  ["blue-draw2", "Needs blue or a +2"],
  ["blue-skip", "Needs blue or a Skip"],
  ["wild", "Needs blue"],
] as const)("on %s a wrong card is told: %s", (top, reason) => {
  expect(table(["red-1"], { top }).why()).toBe(reason);
});

test("seats run round the table from the player's left", () => {
  expect(opponents({ ...table([]).view(), you: 1 })).toEqual([2, 0]);
});
