import { expect, test } from "vitest";
import { whyMessage } from "../../src/game/hint";
import { t } from "../../src/i18n";
import type { Reply } from "../../src/net/connection";
import type { Frame } from "../../src/net/source";
import type { Command, HintReason } from "../../src/protocol.gen";
import { LOST, onArrival, recording, sitDown } from "./rig";

const duel = recording("duel");
const withHints = (frame: Frame): Frame => ({ ...frame, view: { ...frame.view, hints: true } });

type Move = Command extends infer Each ? (Each extends { step: number } ? Omit<Each, "step"> : never) : never;

/** A player who has just pressed Hint. */
function asking(frames: Frame[]) {
  const rig = sitDown(frames.map(withHints));
  const { step } = rig.table().view.round;
  rig.game.act({ type: "hint" });
  return {
    ...rig,
    hint(move: Move, reason: HintReason = { key: "only_card" }) {
      rig.deliver({ type: "hint", step, move: { ...move, step }, reason });
    },
    at: () => rig.table().advice?.at,
  };
}

test("a hint lifts its card and says why, and plays nothing until it is tapped", async () => {
  const { table, hint, at, idOf, spoken, commands, answer, tap } = asking(duel.upTo("dealt"));
  expect(table().awaitingHint).toBe(true);
  hint({ type: "play", card: "blue-skip" }, { key: "drew_on", values: { seat: 1, color: "blue" } });
  await answer(0);
  expect([at(), table().raised]).toEqual([`card-${idOf("blue-skip")}`, idOf("blue-skip")]);
  expect(spoken().at(-1)).toBe("Hint: play Blue Skip. Mia drew on blue, so may have none.");
  expect([commands(), table().awaitingHint]).toEqual([[{ type: "hint" }], false]);
  tap("blue-skip");
  expect([commands()[1], at()]).toEqual([expect.objectContaining({ type: "play", card: "blue-skip" }), undefined]);
});

test("for a wild it goes on to the colour", () => {
  const { hint, at, idOf, tap, spoken } = asking(duel.upTo("dealt"));
  hint({ type: "play", card: "wild", color: "blue" });
  expect([at(), spoken().at(-1)]).toEqual([`card-${idOf("wild")}`, expect.stringContaining("Wild and pick blue.")]);
  tap("wild");
  expect(at()).toBe("color-blue");
});

test.each([
  ["duel", "dealt", { type: "draw" }, "draw", "Hint: draw."],
  ["duel", "drew a twin", { type: "pass" }, "pass", "Hint: keep the card."],
  ["bluff", "facing", { type: "draw" }, "draw", "Hint: take 4."],
  ["bluff", "facing", { type: "challenge" }, "challenge", "Hint: challenge."],
  ["swap", "owes a swap", { type: "swap", seat: 1 }, "seat-1", "Hint: swap with Mia."],
  ["mayhem", "Roulette", { type: "name_color", color: "green" }, "color-green", "Hint: name green."],
] as const)("in %s, at %s, %o is pointed at", (name, mark, move, target, said) => {
  const { hint, at, spoken } = asking(recording(name).upTo(mark));
  hint(move);
  expect([at(), spoken().at(-1)]).toEqual([target, expect.stringContaining(said)]);
});

test("it gives way to another card, returns when that is put down, and is then put down itself", () => {
  const { game, table, hint, at, tap, idOf } = asking(duel.upTo("dealt"));
  hint({ type: "play", card: "blue-skip" });
  tap("blue-5");
  expect([at(), table().raised]).toEqual([undefined, idOf("blue-5")]);
  game.act({ type: "put_down" });
  expect(table().raised).toBe(idOf("blue-skip"));
  game.act({ type: "put_down" });
  expect([at(), table().raised]).toEqual([undefined, null]);
});

test("a late answer leaves the colour picker under the finger", () => {
  const { table, hint, at, tap } = asking(duel.upTo("dealt"));
  tap("wild");
  hint({ type: "draw" });
  expect([table().compose.type, at()]).toEqual(["color", undefined]);
});

test("more presses ask nothing more, and say it again", async () => {
  const { game, hint, answer, commands, spoken } = asking(duel.upTo("dealt"));
  game.act({ type: "hint" });
  hint({ type: "draw" });
  await answer(0);
  game.act({ type: "hint" });
  expect([commands().length, spoken().filter((line) => line.startsWith("Hint")).length]).toEqual([1, 2]);
});

test("it goes with its step, and an answer for an old step is dropped", () => {
  const { game, hint, at, deliver, spoken } = asking(duel.upTo("dealt"));
  hint({ type: "draw" });
  deliver(withHints(duel.at("played a twin")), withHints(duel.at("Mia played")));
  expect(at()).toBeUndefined();
  game.act({ type: "hint" });
  hint({ type: "draw" });
  expect([at(), spoken().at(-1)]).toEqual([undefined, expect.not.stringContaining("Hint")]);
});

test("it goes when a catch changes a hand", () => {
  const { hint, at, deliver } = asking(duel.upTo("dealt"));
  const frame = withHints(duel.at("dealt"));
  hint({ type: "draw" });
  deliver({ ...frame, version: frame.version + 1, events: [{ type: "drew", seat: 1, count: 2, reason: "caught" }] });
  expect(at()).toBeUndefined();
});

test("it has UNO called before a play that needs it", () => {
  const { frames } = recording("four-seats");
  const offers = (frame: Frame, wanted: string) => frame.view.round?.moves.find(({ type }) => type === wanted);
  const index = frames.findIndex((frame) => offers(frame, "call_uno") && offers(frame, "play"));
  const before = frames[index] as Frame;
  const { hint, at, spoken, deliver } = asking(frames.slice(0, index + 1));
  hint(offers(before, "play") as Move);
  expect([at(), spoken().at(-1)]).toEqual(["uno", expect.stringMatching(/call UNO, then play.*Hint: play/)]);
  const { view } = before;
  const round = view.round && { ...view.round, moves: view.round.moves.filter(({ type }) => type !== "call_uno") };
  const seats = view.seats.map((seat, index) => (index === view.you ? { ...seat, uno: "called" as const } : seat));
  deliver(withHints({ ...before, events: [], view: { ...view, seats, round } }));
  expect(at()).toMatch(/^card-/);
});

test("an answer that comes after the player has moved is dropped", () => {
  const { hint, at, click, spoken } = asking(duel.upTo("dealt"));
  click("blue-5");
  hint({ type: "draw" });
  expect([at(), spoken().at(-1)]).toEqual([undefined, expect.not.stringContaining("Hint")]);
});

test.each<[string, Reply]>([
  ["a dead link", LOST],
  ["no link", { ok: false, code: "offline", reason: { key: "offline" } }],
  ["a turn that ended", { ok: false, code: "not_your_turn", reason: { key: "not_your_turn" } }],
])("%s shows no error, and the button works again", async (_, reply) => {
  const { game, table, answer, notice, sounds, commands } = asking(duel.upTo("dealt"));
  await answer(0, reply);
  expect([notice(), sounds.includes("refuse"), table().awaitingHint]).toEqual(["", false, false]);
  game.act({ type: "hint" });
  expect(commands()).toHaveLength(2);
});

test("a jump-in is pointed at, or else advised against in words", async () => {
  const twinOnTop = recording("jump-in").upTo("twin on top");
  const worthIt = asking(twinOnTop);
  worthIt.hint({ type: "play", card: "red-5" }, { key: "jumps_in" });
  expect(worthIt.at()).toBe(`card-${worthIt.idOf("red-5")}`);
  const { answer, notice, sounds } = asking(twinOnTop);
  await answer(0, { ok: false, code: "not_your_turn", reason: { key: "not_your_turn" } });
  expect([notice(), sounds.includes("refuse")]).toEqual(["Hint: keep that card, and wait for your turn.", false]);
});

test("it waits out a pause, and goes when somebody sits down", () => {
  const { hint, at, deliver } = asking(duel.upTo("dealt"));
  const inCompany = onArrival(duel.at("dealt"));
  hint({ type: "draw" });
  deliver(withHints({ ...inCompany, view: { ...inCompany.view, paused: true } }));
  expect(at()).toBeUndefined();
  deliver(withHints(inCompany));
  expect(at()).toBe("draw");
  deliver(inCompany);
  expect(at()).toBeUndefined();
});

test("nothing is asked in company, out of turn or in a pause", () => {
  const inCompany = sitDown(duel.upTo("dealt"));
  inCompany.game.act({ type: "hint" });
  const others = [asking(duel.upTo("played a twin")), asking(recording("table").upTo("paused"))];
  expect([inCompany, ...others].flatMap(({ commands }) => commands())).toEqual([]);
});

const [seat, color, cards, count, stack] = [1, "green", 2, 3, 6] as const;
const REASONS: { [Reason in HintReason as Reason["key"]]: Reason extends { values: infer Values } ? Values : null } = {
  goes_out: null,
  sure_win: null,
  only_card: null,
  nothing_fits: null,
  wild_cannot_finish: null,
  no_answer: { stack },
  passes_stack: { seat, stack },
  keeps_answer: { stack },
  may_be_bluff: { seat, cards, color },
  challenge_is_risky: null,
  smaller_hand: { seat, cards },
  takes_hand: { seat, cards },
  keeps_hand: { cards },
  sheds: { color, count },
  stops: { seat, cards },
  goes_again: null,
  held_none: { seat, color },
  drew_on: { seat, color },
  leaves_named: { seat, color },
  longest_color: { color, count },
  scarce_color: { color },
  plentiful_color: { color },
  any_color: null,
  saves_wild: null,
  keeps_card: null,
  jumps_in: null,
  one_fewer: { cards },
};

test("every reason, and one from a newer server, has a short sentence of its own", () => {
  const sentences = Object.entries({ ...REASONS, newer: null }).map(([key, values]) =>
    t(whyMessage({ key, ...(values && { values }) } as HintReason, duel.at("dealt").view)),
  );
  expect(new Set(sentences).size).toBe(sentences.length);
  expect(sentences.filter((sentence) => !/^[A-Z][^{}]{10,55}[.!]$/.test(sentence))).toEqual([]);
});
