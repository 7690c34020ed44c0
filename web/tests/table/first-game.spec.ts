import type { Locator, Page } from "@playwright/test";
import { TAIL_MS } from "../../src/hud/press";
import { createRoom, expect, expectAccessible, SCREENS, test } from "../support/fixtures";
import type { Deal } from "../support/server";
import { announcements, button, card, deal, middleOf, narration, STILL, seat, tableUrl } from "./table";

test.use({ ...STILL, viewport: SCREENS.smallPhone, hasTouch: true });

const finger = (within: Page | Locator) => within.locator("[data-part=finger]");

/** Taps the very spot that the hand points at. */
async function tapWherePointed(page: Page): Promise<void> {
  const { x, y } = await middleOf(finger(page));
  await page.touchscreen.tap(x, y);
}

test.describe("a newcomer", () => {
  test.use({ newcomer: true });

  test("can play by following the hand, and is shown each thing once", async ({ page, server, newPerson }) => {
    await server.nextDeal({
      hands: [
        ["red-7", "blue-2"],
        ["red-1", "blue-1", "green-4", "green-5"],
      ],
      top: "red-3",
      deck: ["yellow-9"],
    });
    await page.clock.install();
    const code = await createRoom(page, { rules: "wild8", name: "Ann", opponents: ["human"] });
    const mia = await newPerson(code, "Mia");
    await page.goto(tableUrl(code));
    await button(page, "Start game").tap();
    await expect(narration(page)).toHaveText("Nearly there: call UNO, then play");
    await page.clock.fastForward(TAIL_MS);
    await tapWherePointed(page);
    await expect(narration(page)).toHaveText("Play a card that matches");
    await expectAccessible(page);
    await tapWherePointed(page);
    await expect(narration(page)).toHaveText("Tap again to play it");
    await tapWherePointed(page);
    await mia.until(({ round }) => round?.turn === 1);
    await mia.send({ type: "play", card: "red-1" });
    await expect(narration(page)).toHaveText("Nothing fits, so draw a card");
    await page.reload();
    await expect(finger(button(page, "Draw"))).toBeAttached();
    await tapWherePointed(page);
    await mia.until(({ round }) => round?.turn === 1);
    await mia.send({ type: "play", card: "blue-1" });
    await page.reload();
    await expect(card(page, "Blue 2")).toHaveAttribute("data-playable");
    await expect(finger(page)).toHaveCount(0);
  });
});

test("a hint leads by key or by touch, until a guest sits down", async ({ page, server, newWatcher }) => {
  const position: Deal = { hands: [["blue-1", "blue-2", "blue-3", "wild"], 7, 7], top: "red-5" };
  const room = { opponents: ["easy", "easy"], house_rules: { force_play: true } };
  const code = await deal(server, position, page, {}, room);
  await page.keyboard.press("h");
  await expect(announcements(page)).toContainText("Hint: play Wild and pick blue. Go with blue: you have 3 more");
  await expect(card(page, "Wild")).toBeFocused();
  await expectAccessible(page);
  await page.keyboard.press("p");
  await expect(narration(page)).toContainText("Paused");
  await expect(button(page, "Hint")).toBeHidden();
  await page.keyboard.press("p");
  await expect(button(page, "Hint")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(finger(page)).toHaveCount(0);

  await button(page, "Hint").tap();
  await expect(narration(page)).toHaveText("Go with blue: you have 3 more of that colour.");
  await tapWherePointed(page);
  await expect(finger(button(page, "Blue"))).toBeAttached();
  await page.keyboard.press("Escape");

  await newWatcher(code, "Zoe");
  await button(page, "Give a seat").tap();
  await expect(seat(page, "Zoe")).toBeVisible();
  await expect(button(page, "Hint")).toBeHidden();
  await expect(finger(page)).toHaveCount(0);
});

test("a third win is counted once, and one tap then takes on the next level", async ({ page, server }) => {
  await page.goto("/");
  const bots = page.getByRole("link", { name: "Play against bots" });
  const place = await bots.boundingBox();
  await expect(page.getByRole("link", { name: /^Medium/ })).toHaveCount(0);
  await page.evaluate(() => localStorage.setItem("wild8.record", "medium=2-5"));
  await server.nextDeal({ hands: [["red-7"], 7, 7, 7], top: "red-3" });
  await bots.tap();
  await card(page, "Red 7").press("Enter");
  await expect(page.getByText("3 wins against Medium!")).toBeVisible();
  await page.reload();
  await button(page, "Take on Hard").tap();
  await expect(seat(page, "Hard bot")).toHaveCount(3);
  await expect(button(page, "Rematch")).toBeHidden();

  await page.goto("/");
  await expect(page.getByRole("link", { name: "Medium Won 3 of 6" })).toBeVisible();
  expect(await bots.boundingBox()).toEqual(place);
  await expectAccessible(page);
  await page.getByRole("link", { name: "Easy Not played yet" }).tap();
  await expect(seat(page, "Easy bot")).toHaveCount(3);
});
