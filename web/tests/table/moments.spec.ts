import type { BigMoment } from "../../src/game/moments";
import { pauseClock } from "../room/clock";
import { createRoom, expect, expectAccessible, test } from "../support/fixtures";
import { expectDiscardUntouched, expectHarmless } from "./moments.ts";
import { button, discard, hand, TOUCH, tableUrl } from "./table.ts";

test.use({ ...TOUCH, serverOptions: { frozenClock: true } });

test("big moments show on a phone, and calmly on a TV, and are in nobody's way", async ({
  page,
  context,
  server,
  newPerson,
}) => {
  await server.nextDeal({
    rules: "mayhem",
    hands: [3, ["red-draw4", "green-1"], 21, ["wild-draw6", "red-7"]],
    top: "red-3",
    turn: 3,
  });
  const code = await createRoom(page, { rules: "mayhem", opponents: ["human", "human", "human"] });
  const [mia, leo, sam] = [await newPerson(code, "Mia"), await newPerson(code, "Leo"), await newPerson(code, "Sam")];
  await context.clock.install();
  const tv = await context.newPage();
  await tv.setViewportSize({ width: 640, height: 360 });
  await tv.emulateMedia({ reducedMotion: "reduce" });
  await Promise.all([page.goto(tableUrl(code)), tv.goto(`/wild8/tv/${code}`)]);
  await button(page, "Start game").tap();
  for (const screen of [page, tv]) await expect(discard(screen, "Red 3")).toBeVisible();
  await pauseClock(page);

  /** Lets time pass on both screens, once they have the news. */
  async function expectMoment(news: string, kind: BigMoment["kind"], afterMs = 800) {
    for (const screen of [page, tv]) await expect(screen.locator("body")).toContainText(news);
    await context.clock.runFor(afterMs);
    for (const screen of [page, tv]) await expectHarmless(screen, kind);
  }

  await sam.send({ type: "play", card: "wild-draw6", color: "red" });
  await expectMoment("Sam played", "slam");
  for (const screen of [page, tv]) await expectDiscardUntouched(screen);

  await server.advance(5000);
  await mia.send({ type: "catch_uno", seat: 3 });
  await expectMoment("Mia caught Sam", "caught");

  await button(page, "Take 6").tap();
  await expect(hand(page)).toHaveCount(9);
  await expectMoment("took 6", "take");

  await mia.send({ type: "play", card: "red-draw4" });
  await mia.send({ type: "call_uno" });
  await expectMoment("Mia called UNO", "uno", 400);
  await leo.send({ type: "draw" });
  await expectMoment("Knocked out", "knockout", 1400);

  await sam.send({ type: "play", card: "red-7" });
  await sam.send({ type: "swap", seat: 0 });
  await expectMoment("swapped", "swap");

  // axe needs the clock to run, so it is shown a copy that will stay.
  await page.locator("[data-kind=swap]").evaluate((moment) => moment.after(moment.cloneNode(true)));
  await context.clock.resume();
  await expectAccessible(page);
});
