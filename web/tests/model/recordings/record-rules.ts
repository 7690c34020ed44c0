// Short scenes under house rules and in Mayhem, as Ann sees them. Recorded together with record.ts.
import type { NewRoom } from "../../../src/protocol.gen";
import { createRoom, expect, test } from "../../support/fixtures";
import type { Person } from "../../support/person";
import type { Deal, Server } from "../../support/server";
import { openSeat, save } from "./seat";

test.use({ serverOptions: { frozenClock: true, seed: 3 } });

type Cast = {
  ann: Awaited<ReturnType<typeof openSeat>>;
  mia: Person;
  /** At a table of two, this is Mia again. */
  leo: Person;
  server: Server;
  /** Names the frame that something leads to. */
  mark: (mark: string, happening?: Promise<void>) => Promise<void>;
};

type Table = Partial<Extract<NewRoom, { opponents: unknown }>>;

function scene(name: string, table: Table, deal: Deal, script: (cast: Cast) => Promise<void>): void {
  test(name, async ({ page, server, newPerson }) => {
    await server.nextDeal(deal);
    const opponents = deal.hands.slice(1).map(() => "human" as const);
    const code = await createRoom(page, { rules: deal.rules ?? "wild8", name: "Ann", opponents, ...table });
    const mia = await newPerson(code, "Mia");
    const leo = opponents.length > 1 ? await newPerson(code, "Leo") : mia;
    const ann = await openSeat(page, code);
    const marks = new Map<number, string>();
    async function mark(mark: string, happening?: Promise<void>): Promise<void> {
      await happening;
      await ann.send({ type: "ping" });
      marks.set((await ann.latest()).version, mark);
    }
    await mark("dealt", ann.send({ type: "start" }));
    await script({ ann, mia, leo, server, mark });
    const frames = (await ann.frames()).filter(({ view }) => view.round);
    const marked = frames.map((frame) => ({ mark: marks.get(frame.version), ...frame }));
    save(name, [...marked, { mark: "history", ...(await ann.history()) }]);
  });
}

scene(
  "stack",
  { house_rules: { stacking: "rising" } },
  {
    hands: [
      ["red-draw2", "red-1", "wild-draw4"],
      ["blue-draw2", "red-2", "green-1"],
      ["green-draw2", "green-2", "green-3"],
    ],
    top: "red-3",
  },
  async ({ ann, mia, leo, mark }) => {
    await mark("2", ann.send({ type: "play", card: "red-draw2" }));
    await mark("4", mia.send({ type: "play", card: "blue-draw2" }));
    await mark("6", leo.send({ type: "play", card: "green-draw2" }));
    await mark("took", ann.send({ type: "draw" }));
  },
);

scene(
  "match",
  { house_rules: { stacking: "same" }, goal: 100 },
  {
    hands: [["red-draw2", "wild", "wild"], ["blue-draw2"]],
    top: "red-3",
    deck: ["red-1", "red-1", "blue-1", "blue-1"],
  },
  async ({ ann, mia, server, mark }) => {
    await ann.send({ type: "play", card: "red-draw2" });
    await mark("won on a stack", mia.send({ type: "play", card: "blue-draw2" }));
    await mark("new goal", ann.send({ type: "set_table", goal: 200 }));
    await server.nextDeal({ hands: [3, 3], top: "red-3" });
    await mark("next round", ann.send({ type: "start" }));
  },
);

scene(
  "swap",
  { house_rules: { seven_zero: true } },
  {
    hands: [
      ["red-7", "blue-5", "blue-6"],
      ["blue-5", "green-1", "green-2", "green-3"],
      ["red-0", "red-7", "yellow-2"],
    ],
    top: "red-3",
    deck: ["yellow-9"],
  },
  async ({ ann, mia, leo, mark }) => {
    await mark("owes a swap", ann.send({ type: "play", card: "red-7" }));
    await mark("swapped", ann.send({ type: "swap", seat: 1 }));
    await mark("Mia drew", mia.send({ type: "draw" }));
    await mark("passed on", leo.send({ type: "play", card: "red-0" }));
    await mark("played from the new hand", ann.send({ type: "play", card: "red-7" }));
  },
);

scene(
  "last-card-swap",
  { house_rules: { seven_zero: true } },
  { hands: [3, ["red-7", "blue-5"]], top: "red-3", turn: 1 },
  async ({ mia, mark }) => {
    await mia.send({ type: "call_uno" });
    await mark("given one card", mia.send({ type: "play", card: "red-7" }));
  },
);

scene(
  "jump-in",
  { house_rules: { jump_in: true } },
  {
    hands: [
      ["red-5", "wild", "red-9", "red-9", "blue-1"],
      ["red-5", "red-6", "green-1", "green-2"],
      ["red-6", "red-8", "red-8", "green-3", "green-4"],
    ],
    top: "red-3",
    turn: 1,
  },
  async ({ ann, mia, leo, mark }) => {
    await mark("twin on top", mia.send({ type: "play", card: "red-5" }));
    await mark("Leo played", leo.send({ type: "play", card: "red-6" }));
    await mark("Mia cut in", mia.send({ type: "play", card: "red-6" }));
    await mark("Leo played again", leo.send({ type: "play", card: "red-8" }));
    await mark("Leo cut in", leo.send({ type: "play", card: "red-8" }));
    await mark("own twin on top", ann.send({ type: "play", card: "red-9" }));
    await mark("cut in", ann.send({ type: "play", card: "red-9" }));
  },
);

scene(
  "zero-jump",
  { house_rules: { jump_in: true } },
  {
    rules: "mayhem",
    hands: [
      ["blue-1", "blue-2", "blue-3"],
      ["red-0", "red-1", "green-2"],
      ["red-0", "red-1", "red-2"],
    ],
    top: "red-3",
    turn: 2,
  },
  async ({ leo, mark }) => {
    await mark("passed on", leo.send({ type: "play", card: "red-0" }));
    await mark("passed on again", leo.send({ type: "play", card: "red-0" }));
  },
);

for (const [name, stacking, held] of [
  ["bluff", "same", "red-1"],
  ["no-bluff", "off", "blue-1"],
] as const) {
  scene(
    name,
    { house_rules: { challenge: true, stacking } },
    {
      hands: [
        ["wild-draw4", "green-1", "blue-2"],
        ["wild-draw4", held, "yellow-1"],
      ],
      top: "red-3",
      turn: 1,
    },
    async ({ ann, mia, mark }) => {
      await mark("facing", mia.send({ type: "play", card: "wild-draw4", color: "green" }));
      await mark("verdict", ann.send({ type: "challenge" }));
    },
  );
}

scene(
  "mayhem",
  {},
  {
    rules: "mayhem",
    hands: [
      ["red-skip-all", "red-discard-all", "red-1", "red-2", "wild-reverse-draw4", "wild-roulette", "blue-1"],
      ["red-discard-all", "red-4", "red-5", "wild-roulette", "green-discard-all", "blue-8", "blue-9"],
    ],
    top: "red-3",
    deck: ["yellow-1", "yellow-2", "yellow-3", "yellow-4", "blue-2", "blue-3", "green-9"],
  },
  async ({ ann, mia, mark }) => {
    await mark("skipped everyone", ann.send({ type: "play", card: "red-skip-all" }));
    await mark("discarded", ann.send({ type: "play", card: "red-discard-all" }));
    await mark("Mia discarded", mia.send({ type: "play", card: "red-discard-all" }));
    await mark("came back", ann.send({ type: "play", card: "wild-reverse-draw4", color: "blue" }));
    await ann.send({ type: "draw" });
    await mark("Roulette", mia.send({ type: "play", card: "wild-roulette" }));
    await mark("named", ann.send({ type: "name_color", color: "green" }));
    await mark("Mia discarded one", mia.send({ type: "play", card: "green-discard-all" }));
    await mark("played Roulette", ann.send({ type: "play", card: "wild-roulette" }));
  },
);

scene(
  "knock-out",
  {},
  {
    rules: "mayhem",
    hands: [16, ["red-1", "red-0", "green-1", "green-2"], ["red-draw2", "wild-draw10", "blue-1", "blue-2", "blue-3"]],
    top: "red-3",
    turn: 2,
  },
  async ({ ann, mia, leo, mark }) => {
    await mark("facing 2", leo.send({ type: "play", card: "red-draw2" }));
    await mark("holds 18", ann.send({ type: "draw" }));
    await mia.send({ type: "play", card: "red-1" });
    await leo.send({ type: "play", card: "wild-draw10", color: "red" });
    await mark("knocked out", ann.send({ type: "draw" }));
    await mark("passed on", mia.send({ type: "play", card: "red-0" }));
  },
);

test("bots-finish", async ({ page, server }) => {
  await server.nextDeal({
    rules: "mayhem",
    hands: [24, ["red-1", "red-2"], ["red-4", "red-5"]],
    top: "red-draw2",
    stack: 2,
  });
  const code = await createRoom(page, { rules: "mayhem", name: "Ann", opponents: ["medium", "medium"] });
  const ann = await openSeat(page, code);
  await ann.send({ type: "draw" });
  const finished = async () => {
    await server.advance(200);
    return (await ann.latest()).view.round?.result;
  };
  await expect.poll(finished, { intervals: [20] }).toBeTruthy();
  save("bots-finish", await ann.frames());
});

scene(
  "strict",
  { house_rules: { force_play: true, no_wild_finish: true, auto_uno: true } },
  {
    hands: [
      ["red-1", "wild"],
      ["blue-1", "green-2", "green-3", "green-4"],
    ],
    top: "red-3",
    deck: ["blue-7"],
  },
  async ({ ann, mia, mark }) => {
    await mark("one card", ann.send({ type: "play", card: "red-1" }));
    await mark("only a wild", mia.send({ type: "play", card: "blue-1" }));
    await mark("may keep", ann.send({ type: "draw" }));
  },
);

scene(
  "forced",
  { house_rules: { force_play: true, draw_until_playable: true } },
  { hands: [["green-1", "green-2"], 3], top: "red-3", deck: ["blue-1", "red-9"] },
  ({ ann, mark }) => mark("must play", ann.send({ type: "draw" })),
);
