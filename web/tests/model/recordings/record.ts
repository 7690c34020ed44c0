// Rewrites the frames that the model's tests replay:
//   npx playwright test --config tests/model/recordings/playwright.config.ts
import type { Page } from "@playwright/test";
import { createRoom, expect, joinRoom, test } from "../../support/fixtures";
import { openSeat, save } from "./seat";

test.use({ serverOptions: { frozenClock: true, seed: 3 } });

/** Plays the first listed move until the round is over, and saves every frame and the history. */
async function recordRound(name: string, page: Page, code: string): Promise<void> {
  const seat = await openSeat(page, code);
  for (;;) {
    const awaited = async () => (await seat.latest()).view.round;
    await expect.poll(async () => (await awaited())?.result ?? (await awaited())?.refusals).toBeTruthy();
    const round = await awaited();
    if (!round || round.result) break;
    const moves = ["call_uno", "play", "draw"].flatMap((type) => round.moves.filter((move) => move.type === type));
    const [move] = moves;
    if (move)
      await seat.send({ ...move, ...(move.type === "play" && move.card.startsWith("wild") && { color: "red" }) });
  }
  save(name, [...(await seat.frames()), { mark: "history", ...(await seat.history()) }]);
}

test("a round against three bots", async ({ page, server }) => {
  await server.nextDeal({ hands: [4, 4, 4, 4], top: "red-3" });
  const code = await createRoom(page, { rules: "wild8", name: "Ann", opponents: ["easy", "medium", "hard"] });
  await recordRound("four-seats", page, code);
});

test("a solo game", async ({ page, server }) => {
  await server.nextDeal({
    hands: [
      ["red-draw2", "blue-4", "yellow-9"],
      ["green-draw2", "yellow-1", "blue-7"],
    ],
    top: "red-3",
    deck: ["yellow-2", "yellow-3", "yellow-4", "yellow-5", "red-8", "green-1"],
  });
  await recordRound("solo", page, await createRoom(page, { rules: "no_mercy" }));
});

test("Ann against Mia, with a spell offline and two timeouts", async ({ page, server, newPlayer }) => {
  await server.nextDeal({
    hands: [
      ["blue-5", "blue-5", "red-1", "wild", "blue-skip"],
      ["blue-1", "blue-draw2", "blue-2", "wild-draw4", "green-7", "red-3", "red-4"],
    ],
    top: "blue-3",
    deck: ["blue-skip", "red-5", "red-6", "red-9", "yellow-1", "yellow-2", "yellow-3", "yellow-4", "red-7", "red-8"],
  });
  const code = await createRoom(page, { rules: "wild8", name: "Ann", opponents: ["human"] });
  const guest = await newPlayer();
  await joinRoom(guest, code, "Mia");
  const mia = await openSeat(guest, code);
  let ann = await openSeat(page, code);
  const lines: object[] = [];
  const mark = async (mark: string, happening?: Promise<void>) => {
    await happening;
    await Promise.all([ann.send({ type: "ping" }), mia.send({ type: "ping" })]);
    lines.push({ mark, ...(await ann.latest()) });
  };
  const timeOut = async () => {
    const { version } = await ann.latest();
    await server.advance(30_000);
    await expect.poll(async () => (await ann.latest()).version).toBeGreaterThan(version);
  };

  await mark("waiting");
  await mark("dealt", ann.send({ type: "start" }));
  await mark("played a twin", ann.send({ type: "play", card: "blue-5" }));
  await mark("Mia played", mia.send({ type: "play", card: "blue-1" }));
  await mark("drew a twin", ann.send({ type: "draw" }));
  await mark("kept", ann.send({ type: "pass" }));
  await mark("took a +2", mia.send({ type: "play", card: "blue-draw2" }));
  await mark("Mia played again", mia.send({ type: "play", card: "blue-2" }));
  await mark("drew in vain", ann.send({ type: "draw" }));
  await ann.close();
  await mia.send({ type: "play", card: "wild-draw4", color: "green" });
  await mia.send({ type: "play", card: "green-7" });
  ann = await openSeat(page, code);
  await mark("returned");
  lines.push({ mark: "history", ...(await ann.history()) });
  await mark("played a wild", ann.send({ type: "play", card: "wild", color: "yellow" }));
  await mark("Mia timed out", timeOut());
  await mark("played again", ann.send({ type: "play", card: "yellow-1" }));
  await mark("Mia timed out again", timeOut());
  save("duel", lines);
});
