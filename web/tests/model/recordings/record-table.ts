import { createRoom, expect, joinRoom, test } from "../../support/fixtures";
import { openSeat, save } from "./seat";

test.use({ serverOptions: { frozenClock: true, seed: 3 } });

test("Mia's side of a pause, and of a bot that plays for her until she returns", async ({
  page,
  server,
  newPlayer,
}) => {
  await server.nextDeal({
    hands: [
      ["blue-7", "blue-draw2", "blue-8", "red-1", "red-5"],
      ["blue-1", "blue-2", "wild"],
    ],
    top: "blue-3",
    turn: 1,
    deck: ["yellow-1", "yellow-2"],
  });
  const code = await createRoom(page, { rules: "wild8", name: "Ann", opponents: ["human"] });
  const guest = await newPlayer();
  await joinRoom(guest, code, "Mia");
  const ann = await openSeat(page, code);
  let mia = await openSeat(guest, code);
  const lines: object[] = [];
  const mark = async (mark: string, happening?: Promise<void>) => {
    await happening;
    await Promise.all([ann.send({ type: "ping" }), mia.send({ type: "ping" })]);
    lines.push({ mark, ...(await mia.latest()) });
  };
  const annSees = async () => (await ann.latest()).view;

  await mark("dealt", ann.send({ type: "start" }));
  await mark("paused", ann.send({ type: "pause" }));
  await mark("resumed", ann.send({ type: "resume" }));
  await mark("untimed", ann.send({ type: "set_timed", seat: 1, timed: false }));
  await mark("played", mia.send({ type: "play", card: "blue-1" }));
  await ann.send({ type: "play", card: "blue-draw2" });
  await ann.send({ type: "play", card: "blue-7" });
  await mia.close();
  await expect.poll(async () => (await annSees()).seats[1]?.connected).toBe(false);
  await server.advance(30_000);
  await ann.send({ type: "set_seat", seat: 1, kind: "medium" });
  await expect.poll(async () => (await annSees()).round?.turn).toBe(0);
  mia = await openSeat(guest, code);
  await mark("returned");
  lines.push({ mark: "history", ...(await mia.history()) });
  save("table", lines);
});

test("a round that is thrown in", async ({ page, server }) => {
  await server.nextDeal({ hands: [3, 3], top: "blue-3", turn: 0 });
  const ann = await openSeat(page, await createRoom(page, { rules: "wild8", name: "Ann", opponents: ["easy"] }));
  await server.nextDeal({ hands: [3, 3], top: "red-3", turn: 0 });
  await ann.send({ type: "deal_again", round: 1 });
  save("deal-again", await ann.frames());
});
