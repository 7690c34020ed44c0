import type { Locator } from "@playwright/test";
import { expect, test } from "../support/fixtures";
import type { Deal } from "../support/server";
import {
  announcements,
  button,
  card,
  commandsSent,
  deal,
  discard,
  doubleTap,
  hand,
  middleOf,
  narration,
  network,
  STILL,
  stopClock,
  TOUCH,
} from "./table.ts";

test.use(STILL);

const DEAL: Deal = { hands: [["blue-skip", "blue-5", "red-7", "wild"], 7], top: "blue-3", deck: ["blue-9"] };

/** One click, which the browser counts as the second of a quick run. */
async function clickAgain(target: Locator): Promise<void> {
  await target.hover();
  await target.page().mouse.down({ clickCount: 2 });
  await target.page().mouse.up({ clickCount: 2 });
}

test("the tail of a double click, or a held Enter, chooses nothing", async ({ page, server, newPlayer }) => {
  await deal(server, DEAL, page, { Mia: await newPlayer() });
  await card(page, "Wild").click();
  await clickAgain(button(page, "Green"));
  await button(page, "Cancel").click();
  await clickAgain(button(page, "Draw"));

  await card(page, "Wild").focus();
  await page.keyboard.down("Enter");
  await expect(button(page, "Red")).toBeFocused();
  await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await expect(announcements(page)).toContainText(/You played Wild.*yellow/i);
  await expect(hand(page)).toHaveCount(3);
});

test("a run of clicks plays the card that it began on, and no other", async ({ page, server, newPlayer }) => {
  const mia = await newPlayer();
  await deal(
    server,
    {
      hands: [
        ["blue-skip", "blue-5", "red-7"],
        ["blue-1", "red-1", "red-2"],
      ],
      top: "blue-3",
      turn: 1,
    },
    page,
    { Mia: mia },
  );
  await card(page, "Blue Skip").click();
  await card(mia, "Blue 1").click();
  await expect(button(page, "Draw")).toBeVisible();
  await clickAgain(card(page, "Blue Skip"));
  await expect(discard(mia, "Blue Skip")).toBeVisible();

  await expect(card(page, "Blue 5")).toHaveAttribute("data-playable");
  await clickAgain(card(page, "Blue 5"));
  await button(page, "Draw").click();
  await expect(hand(page)).toHaveCount(3);
});

test("a right click does not pin the hand", async ({ page, server, newPlayer }) => {
  await deal(server, DEAL, page, { Mia: await newPlayer() });
  await card(page, "Red 7").hover();
  // The button is never let go, as when the menu takes the pointer.
  await page.mouse.down({ button: "right" });
  await page.keyboard.press("d");
  await expect(card(page, "Blue 9")).toBeVisible();
});

test("a card pressed while a draw is on its way is not refused", async ({ page, server, newPlayer }) => {
  const link = await network(page);
  await page.clock.install();
  await deal(server, DEAL, page, { Mia: await newPlayer() });
  await stopClock(page);
  link.hold();
  await button(page, "Draw").click();
  await card(page, "Blue 5").click();
  link.release();
  await expect(button(page, "Keep")).toBeVisible();
  await expect(announcements(page)).toContainText("Wait a moment");
  await expect(announcements(page)).not.toContainText("Needs blue");
});

test("a finger that changes its mind raises the neighbour, and the felt puts it down", async ({
  server,
  newPlayer,
}) => {
  const ann = await newPlayer({ ...TOUCH, reducedMotion: "reduce" });
  const sent = commandsSent(ann);
  const hands: Deal["hands"] = [["red-1", "red-5", "red-6", "red-7", "red-8", "red-9", "blue-2"], 7];
  await deal(server, { hands, top: "red-3" }, ann, {}, { opponents: ["easy"] });
  const raised = ann.locator("[data-raised] button");
  for (const name of ["Red 1", "Red 5", "Red 6", "Red 5", "Red 1"]) {
    const { x, y } = await middleOf(card(ann, name));
    await ann.touchscreen.tap(x, y);
    await expect(raised).toHaveAccessibleName(name);
  }
  await ann.touchscreen.tap(20, 280);
  await expect(raised).toHaveCount(0);
  expect(sent).toEqual([]);
});

for (const [screen, options] of Object.entries({ phone: TOUCH, laptop: {} })) {
  test(`on a ${screen} a double tap on Draw only draws, and Keep works afterwards`, async ({ server, newPlayer }) => {
    const ann = await newPlayer(options);
    const sent = commandsSent(ann);
    await ann.clock.install();
    await deal(server, DEAL, ann, {}, { opponents: ["easy"] });
    await doubleTap(button(ann, "Draw"), button(ann, "Keep"));
    await expect(button(ann, "Keep")).toBeEnabled();
    expect(sent).toEqual(["draw"]);
    await button(ann, "Keep").click();
    await expect(announcements(ann)).toContainText("You kept the card.");
  });
}

test("a double tap draws one card, on the button though the turn is back at once, and on the deck", async ({
  page,
  server,
}) => {
  const sent = commandsSent(page);
  const hands: Deal["hands"] = [["red-7"], ["blue-1", "blue-2", "green-4"]];
  await page.clock.install();
  await deal(server, { hands, top: "blue-3", deck: ["red-8", "blue-9"] }, page, {}, { opponents: ["medium"] });
  await doubleTap(button(page, "Draw"), narration(page).getByText("played"));
  await expect(button(page, "Draw")).toBeEnabled();
  await doubleTap(page.getByRole("button", { name: /^Deck/ }), button(page, "Keep"));
  await expect(button(page, "Keep")).toBeEnabled();
  expect(sent).toEqual(["draw", "draw"]);
  await expect(announcements(page)).not.toContainText("already drawn");
});

test("a second Enter names no colour, and plays no card that has just taken the focus", async ({ page, server }) => {
  const sent = commandsSent(page);
  await page.clock.install();
  await deal(server, DEAL, page, {}, { opponents: ["easy"] });
  await stopClock(page);
  const enterTwice = async (first: Locator, heir: Locator) => {
    await page.clock.runFor(1000);
    await first.press("Enter");
    await expect(heir).toBeFocused();
    await page.clock.runFor(500);
    await page.keyboard.press("Enter");
  };

  await enterTwice(card(page, "Wild"), button(page, "Red"));
  await page.keyboard.press("Escape");
  await enterTwice(card(page, "Blue Skip"), card(page, "Wild").and(page.locator("[data-playable]")));
  await enterTwice(button(page, "Draw"), card(page, "Blue 9"));
  expect(sent).toEqual(["play", "draw"]);
  await page.clock.runFor(1000);
  await page.keyboard.press("Enter");
  await expect(announcements(page)).toContainText("You played Blue 9.");
});

test("a refusal gives way to the colours, and never takes a tap", async ({ server, newPlayer }) => {
  const ann = await newPlayer(TOUCH);
  await deal(server, DEAL, ann, {}, { opponents: ["easy"] });
  await card(ann, "Red 7").tap();
  await expect(narration(ann)).toHaveText("Needs blue or a 3");
  await card(ann, "Wild").tap();
  await expect(narration(ann)).toHaveText("Pick a colour");
  await button(ann, "UNO!").dispatchEvent("click");
  await expect(narration(ann).getByText("Call UNO when")).toHaveCSS("pointer-events", "none");
  await button(ann, "Red").tap();
  await expect(announcements(ann)).toContainText("You played Wild and chose red.");
});
