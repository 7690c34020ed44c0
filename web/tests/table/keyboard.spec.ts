import type { Page } from "@playwright/test";
import { expect, test } from "../support/fixtures";
import { announcements, button, card, deal, discard, hand, STILL } from "./table.ts";

const heard = (page: Page) => announcements(page).locator("p").last();

test.describe("with a still clock", () => {
  test.use(STILL);

  test("every key does its job, and none acts from a text box", async ({ page, server, newPlayer }) => {
    const mia = await newPlayer();
    await deal(
      server,
      {
        hands: [
          ["red-7", "blue-5", "wild"],
          ["blue-1", "green-2"],
        ],
        top: "blue-3",
        deck: ["red-1", "red-2", "blue-9"],
      },
      page,
      { Mia: mia },
    );
    await expect(heard(page)).toContainText(
      "You hold Red 7, Blue 5, and Wild. Your turn. Blue 3 is on top. You can play",
    );
    await page.getByRole("textbox").pressSequentially("duc1");
    await expect(page.getByRole("textbox")).toHaveValue("duc1");
    await page.getByRole("textbox").blur();

    const press = (key: string) => page.keyboard.press(key);
    await press("ArrowRight");
    await expect(card(page, "Red 7")).toBeFocused();
    await press("End");
    await press("Enter");
    await expect(button(page, "Red")).toBeFocused();
    await press("Escape");
    await expect(card(page, "Wild")).toBeFocused();
    await press("ArrowDown");
    await press("Enter");
    await expect(card(page, "Wild")).toBeFocused();

    await expect(discard(mia, "Blue 5")).toBeVisible();
    await card(mia, "Blue 1").click();
    await expect(heard(page)).toContainText("Mia played Blue 1. Mia has 1 card. Your turn.");
    await server.advance(5000);
    await expect(heard(page)).toHaveText("Mia forgot to call UNO! Press C to catch them.");
    await press("c");
    await expect(hand(mia)).toHaveCount(3);

    await press("d");
    await expect(heard(page)).toHaveText("You drew a card. You got Blue 9. Press Enter to play it, or D to keep it.");
    await expect(card(page, "Blue 9")).toBeFocused();
    await press("d");
    await expect(heard(page)).toHaveText("You kept the card. Mia's turn.");
  });

  test("Tab leaves the hand both ways, and D draws on a Cyrillic layout", async ({ page, server }) => {
    await deal(server, { hands: [7, 7], top: "blue-3" }, page, {}, { opponents: ["easy"] });
    await button(page, "Chat").click();
    await page.keyboard.press("ArrowRight");
    await page.keyboard.press("Tab");
    await expect(page.getByRole("list", { name: "History" })).toBeFocused();
    await page.keyboard.press("Shift+Tab");
    await page.keyboard.press("Shift+Tab");
    await expect(button(page, "Hint")).toBeFocused();
    await page.locator(":focus").dispatchEvent("keydown", { key: "в", code: "KeyD" });
    await expect(announcements(page)).toContainText("You drew a card.");
  });
});

test("a whole game by keyboard, knowing only what the live region says", async ({ page, server }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await deal(
    server,
    { hands: [["wild", "red-1", "red-2", "green-5", "blue-6"], 7], top: "red-3" },
    page,
    {},
    { opponents: ["easy"] },
  );
  const said = async () => (await announcements(page).locator("p").allTextContents()).join(" ");
  // The last instruction is the one that counts; news of an UNO call may follow it.
  const instruction = async () =>
    (await said())
      .match(/You can play [^.]+|press D to draw|Press Enter to play|Pick a colour|'s turn|wins?!/g)
      ?.at(-1) ?? "";
  const press = async (key: string) => {
    const last = await heard(page).elementHandle();
    await page.keyboard.press(key);
    await page.waitForFunction((line) => line?.nextElementSibling || !line?.isConnected, last);
  };

  let plays = 0;
  for (;;) {
    await expect.poll(instruction, { intervals: [20] }).not.toMatch(/^$|'s turn/);
    const now = await instruction();
    if (/win/.test(now)) break;
    if (now.startsWith("You can play")) {
      await page.keyboard.press("ArrowDown");
      expect(now).toContain(await page.locator(":focus").getAttribute("aria-label"));
      plays += 1;
    }
    await press(now === "press D to draw" ? "d" : now === "Pick a colour" ? "1" : "Enter");
  }
  expect(plays).toBeGreaterThan(2);
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);

  await expect(button(page, "Rematch")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(announcements(page)).toContainText("Round 2.");
});
