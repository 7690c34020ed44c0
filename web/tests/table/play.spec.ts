import { expect, expectAccessible, test } from "../support/fixtures";
import {
  announcements,
  button,
  card,
  deal,
  discard,
  hand,
  narration,
  network,
  STILL,
  seat,
  stopClock,
  TOUCH,
} from "./table.ts";

test.use(STILL);

test("a turn: a sorted hand, a refusal with its reason, a penalty, and Play or Keep", async ({
  page,
  server,
  newPlayer,
}) => {
  const mia = await newPlayer();
  await deal(
    server,
    {
      hands: [["wild", "blue-draw2", "red-7", "green-1", "red-2"], 7],
      top: "blue-3",
      deck: ["red-1", "red-4", "blue-9", "blue-8"],
    },
    page,
    { Mia: mia },
  );
  const names = await hand(page).evaluateAll((cards) => cards.map((one) => one.ariaLabel));
  expect(names).toEqual(["Red 2", "Red 7", "Green 1", "Blue Draw Two", "Wild"]);
  await expect(page).toHaveTitle("Your turn! · Wild8");
  await expect(mia).toHaveTitle(/^Room \w{6}/);

  await card(page, "Red 7").click();
  await expect(narration(page)).toContainText("Needs blue or a 3");
  await hand(mia).first().click();
  await expect(narration(mia)).toContainText("Wait for your turn");

  await card(page, "Blue Draw Two").click();
  await expect(narration(mia)).toHaveText("Ann played +2. You drew 2. You miss a turn.");
  await expect(hand(mia)).toHaveCount(9);
  await expect(hand(mia).and(mia.locator("[data-new]"))).toHaveCount(2);
  await expect(mia.locator("[data-new]").first()).toHaveAccessibleDescription("New");
  await expect(seat(page, "Mia").getByRole("img", { name: "9 cards" })).toHaveText("9");
  await expect(seat(mia, "Ann").getByRole("img", { name: "Last played Blue Draw Two" })).toBeVisible();

  await button(page, "Draw").dblclick();
  await expect(button(page, "Keep")).toBeVisible();
  await expect(hand(page)).toHaveCount(5);
  await expectAccessible(page);
  await button(page, "Play").click();
  await expect(discard(mia, "Blue 9")).toBeVisible();

  await button(mia, "Draw").click();
  await button(mia, "Keep").click();
  await expect(narration(page)).toHaveText("Mia kept the card.");
  await expect(announcements(page)).not.toContainText("Blue 8");
});

test("on a touch screen one tap lifts a card and a second plays it", async ({ server, newPlayer }) => {
  const [ann, mia] = [await newPlayer(TOUCH), await newPlayer()];
  await deal(server, { hands: [["blue-1", "blue-5", "red-7"], 7], top: "blue-3" }, ann, { Mia: mia });
  await card(ann, "Red 7").dispatchEvent("pointerdown", { pointerType: "touch" });
  await expect(card(ann, "Red 7").locator("> *")).toHaveCSS("scale", "1.08");
  await card(ann, "Red 7").tap();
  await card(ann, "Blue 1").tap();
  await card(ann, "Blue 5").tap();
  await expect(narration(ann)).toHaveText("Tap again to play it");
  await expect(hand(ann)).toHaveCount(3);
  await expect(ann.locator("[data-pressed]")).toHaveCount(0);
  await card(ann, "Blue 5").tap();
  await expect(discard(mia, "Blue 5")).toBeVisible();
});

test("the hand holds still under a finger while cards arrive", async ({ page, server, newPlayer }) => {
  const mia = await newPlayer();
  await deal(
    server,
    {
      hands: [
        ["green-1", "blue-5"],
        ["blue-draw2", "red-1", "red-2"],
      ],
      top: "blue-3",
      turn: 1,
    },
    page,
    { Mia: mia },
  );
  await card(page, "Green 1").hover();
  await page.mouse.down();
  await card(mia, "Blue Draw Two").click();
  await expect(narration(page)).toHaveText("Mia played +2. You drew 2. You miss a turn.");
  await expect(hand(page)).toHaveCount(2);
  await page.mouse.up();
  await expect(hand(page)).toHaveCount(4);
});

test("UNO can be called before, during and after picking a colour", async ({ page, server }) => {
  for (const moment of ["before", "during", "after"]) {
    await deal(
      server,
      {
        hands: [
          ["wild", "red-7"],
          ["green-1", "red-1", "red-2"],
        ],
        top: "blue-3",
      },
      page,
      {},
      { opponents: ["easy"] },
    );
    const callAt = (now: string) => now === moment && button(page, "UNO!").click();
    await callAt("before");
    await card(page, "Wild").click();
    await callAt("during");
    await button(page, "Green").click();
    await expect(discard(page, "Green 1")).toBeVisible();
    await callAt("after");
    await expect(button(page, "UNO!")).toContainText("Called");
    await server.advance(10_000);
    await button(page, "Draw").click();
    await expect(announcements(page)).toContainText("You drew a card.");
    await expect(announcements(page)).not.toContainText("forgot to call UNO");
  }
});

test("a forgotten UNO can be caught after five seconds", async ({ page, server, newPlayer }) => {
  const mia = await newPlayer();
  await deal(server, { hands: [7, ["blue-1", "red-7"]], top: "blue-3", turn: 1 }, page, { Mia: mia });
  await expect(button(page, "UNO!")).toBeDisabled();
  await expect(button(mia, "UNO!")).toBeEnabled();
  await mia.clock.install();
  await mia.clock.pauseAt(Date.now() + 60_000);
  await card(mia, "Blue 1").click();
  await expect(button(mia, "UNO!")).toHaveText("UNO!5");
  await mia.clock.runFor(2100);
  await expect(button(mia, "UNO!")).toHaveText("UNO!3");
  await expect(discard(page, "Blue 1")).toBeVisible();
  await expect(button(page, "Catch Mia!")).toHaveCount(0);
  await server.advance(5000);
  await expect(seat(page, "Mia").getByRole("button", { name: "Catch Mia!" })).toBeVisible();
  await expectAccessible(page);
  await button(page, "Catch Mia!").click();
  await expect(narration(mia)).toHaveText("Ann caught you! You drew 2.");
  await expect(hand(mia)).toHaveCount(3);
  await expect(button(page, "Catch Mia!")).toHaveCount(0);
});

test("a timeout closes the picker and warns; a second one folds", async ({ page, server, newPlayer }) => {
  const [mia, leo] = [await newPlayer(), await newPlayer()];
  await deal(
    server,
    {
      hands: [
        ["wild", "red-7"],
        ["blue-1", "red-2", "red-3"],
        ["blue-2", "red-4", "red-5"],
      ],
      top: "blue-3",
    },
    page,
    { Mia: mia, Leo: leo },
  );
  await card(page, "Wild").click();
  await expect(page.getByRole("group", { name: "Pick a colour" })).toBeVisible();
  await expectAccessible(page);

  await server.advance(30_000);
  await expect(page.getByText("Run out of time again and you're out this round.")).toBeVisible();
  await expect(page.getByRole("group", { name: "Pick a colour" })).toHaveCount(0);
  await expect(card(page, "Wild")).toBeVisible();
  await expect(hand(page)).toHaveCount(3);
  await expect(seat(mia, "Ann").getByRole("img", { name: "Timed out once" })).toBeVisible();

  await card(mia, "Blue 1").click();
  await expect(discard(leo, "Blue 1")).toBeVisible();
  await card(leo, "Blue 2").click();
  await expect(button(page, "Draw")).toBeVisible();
  await server.advance(30_000);
  await expect(page.getByText("so you sit this round out")).toBeVisible();
  await expect(seat(mia, "Ann")).toContainText("Out this round");
  await expect(button(mia, "Draw")).toBeVisible();
  await expectAccessible(page);
});

test("the clock turns red and ticks in its last five seconds, unless muted", async ({ page, server, newPlayer }) => {
  await page.addInitScript(() => {
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (when) {
      document.documentElement.dataset.notes = String(Number(document.documentElement.dataset.notes ?? 0) + 1);
      start.call(this, when);
    };
  });
  const notes = async () => Number(await page.locator("html").getAttribute("data-notes"));
  await page.clock.install();
  await deal(server, { hands: [7, 7], top: "blue-3" }, page, { Mia: await newPlayer() }, { turn_seconds: 300 });
  const timer = page.getByRole("timer");
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 10_000);
  await expect(timer).not.toHaveAttribute("data-danger");
  const quiet = await notes();

  await page.clock.fastForward((Number(await timer.textContent()) - 5) * 1000);
  await expect(timer).toHaveAttribute("data-danger");
  await expect(announcements(page)).toContainText("Five seconds left.");
  await expect.poll(() => notes()).toBeGreaterThan(quiet);

  await button(page, "Mute sounds").click();
  const atMute = await notes();
  await page.clock.runFor(1100);
  await expect(timer).toHaveText(/[34]/);
  expect(await notes()).toBe(atMute);
  await page.clock.resume();
  await page.reload();
  await expect(button(page, "Mute sounds")).toHaveAttribute("aria-pressed", "true");
});

test("your own play shows before the server answers, and returns if it is refused", async ({
  page,
  server,
  newPlayer,
}) => {
  const link = await network(page);
  const mia = await newPlayer();
  await page.clock.install();
  await deal(server, { hands: [["blue-skip", "blue-5", "red-7"], 7], top: "blue-3" }, page, { Mia: mia });
  // However long the link is held, the page must not give it up.
  await stopClock(page);

  link.hold();
  await card(page, "Blue Skip").click();
  await page.clock.runFor(1000);
  await expect(discard(page, "Blue Skip")).toBeVisible();
  await expect(hand(page)).toHaveCount(2);
  await expect(discard(mia, "Blue 3")).toBeVisible();
  link.release();
  await expect(discard(mia, "Blue Skip")).toBeVisible();
  await expect(button(page, "Draw")).toBeVisible();

  link.hold();
  await card(page, "Blue 5").click();
  await page.clock.runFor(1000);
  await expect(discard(page, "Blue 5")).toBeVisible();
  await server.advance(30_000);
  await expect(button(mia, "Draw")).toBeVisible();
  link.release();
  await expect(announcements(page)).toContainText("Too late");
  await expect(card(page, "Blue 5")).toBeVisible();
  await expect(discard(page, "Blue Skip")).toBeVisible();
});
