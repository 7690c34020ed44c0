import type { Locator } from "@playwright/test";
import { expect } from "../support/fixtures";
import { network } from "../table/table";
import { overlapping } from "../three/three";
import { test } from "./solo";

const SCREENS = [
  { width: 1280, height: 800 },
  { width: 360, height: 640 },
  { width: 800, height: 304 },
  { width: 568, height: 280 },
];

test.use({ serverOptions: { frozenClock: true }, deviceScaleFactor: 0.25 });

test("no prompt, banner or card covers the stack badge or the discard", async ({ page, solo, sitDown }) => {
  const link = await network(page);
  await sitDown({ hands: [["red-1", "blue-2", "wild-draw4"], 7], top: "red-draw2", opening: true });
  const discard = page.getByRole("img", { name: /^Discard pile/ });
  await solo.click("Wild Draw Four");
  await expect(solo.picker).toBeVisible();

  async function expectClearOf(notice: Locator, bringBack: () => Promise<void>): Promise<void> {
    for (const screen of SCREENS) {
      await page.setViewportSize(screen);
      await expect(async () => {
        await bringBack();
        for (const shown of [notice, solo.stack]) await expect(shown).toBeInViewport({ ratio: 1, timeout: 1000 });
        for (const cover of [notice, solo.picker, ...(await solo.cards.all())]) {
          expect([await overlapping(cover, solo.stack), await overlapping(cover, discard)]).toEqual([false, false]);
        }
      }).toPass({ timeout: 15_000 });
    }
  }

  // The prompt passes, and choosing the wild again brings it back.
  const prompt = page.locator("[data-part=message]", { hasText: "Choose a colour for your wild." });
  await expectClearOf(prompt, () => solo.button("Wild Draw Four").dispatchEvent("click"));
  await link.cut();
  await expectClearOf(page.getByRole("status").locator("p"), async () => {});
});
