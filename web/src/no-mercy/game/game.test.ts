import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { GameEvent, RoundView, ServerMessage } from "../../protocol.gen";
import { Game } from "./game";
import { viewOf } from "./test-view";

const line = vi.hoisted(() => ({ deliver: (_: ServerMessage) => {}, send: vi.fn() }));

vi.mock("../../net/source", () => ({
  connectToRoom: () => ({
    onMessage: (listener: typeof line.deliver) => Object.assign(line, { deliver: listener }),
    onStatus: () => {},
    send: line.send,
  }),
}));
vi.mock("./room", () => ({ findOrDealRoom: async () => ({ ok: true, value: "K7XQ2M" }) }));
vi.mock("../../controls/motion", () => ({ shouldAnimate: () => true }));
vi.mock("../../sound/sound", () => ({ playSound: () => {} }));

beforeEach(() => {
  line.send.mockClear();
  vi.useFakeTimers();
  vi.stubGlobal("document", { hidden: false });
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

const state = (round: Partial<RoundView>, events: GameEvent[] = []) =>
  line.deliver({ type: "state", version: 1, view: viewOf(round), events });

test.each(["play", "draw"] as const)("a %s during the AI's turn on show only catches up", async (type) => {
  const game = new Game();
  await game.open();
  state({ turn: 1, moves: [] });
  state({ step: 2, top: "red-5", moves: [type === "play" ? { type, card: "red-7" } : { type }] }, [
    { type: "played", seat: 1, card: "red-5", color: "red" },
  ]);
  const seven = game.snapshot.picture.hand.find(({ card }) => card === "red-7");
  const act = () => (type === "play" ? game.choose(seven?.id ?? -1) : game.draw());
  expect(game.snapshot.picture.turn).toBe("ai");

  act();
  expect(game.snapshot.picture.turn).toBe("you");
  expect(line.send).not.toHaveBeenCalled();
  act();
  expect(line.send.mock.calls).toMatchObject([[{ type, step: 2 }]]);
});
