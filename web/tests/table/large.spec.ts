import type { Page } from "@playwright/test";
import { createRoom, expect, test } from "../support/fixtures";
import { button, deal, hand, STILL, tableUrl } from "./table.ts";

test.use(STILL);

const rail = (page: Page) => page.getByRole("complementary");

test("the rail waits for company and a deal, and then for ever follows the player's choice", async ({
  page,
  newPerson,
}) => {
  const code = await createRoom(page, { rules: "wild8", opponents: ["human"] });
  await page.goto(tableUrl(code));
  await expect(button(page, "Start game")).toBeDisabled();
  await newPerson(code, "Mia");
  await expect(button(page, "Start game")).toBeEnabled();
  await expect(rail(page)).toHaveCount(0);
  await button(page, "Start game").click();
  await expect(rail(page)).toBeVisible();

  await button(page, "Chat").click();
  await page.reload();
  await expect(hand(page).first()).toBeVisible();
  await expect(rail(page)).toHaveCount(0);

  await button(page, "Chat").click();
  await page.goto(tableUrl(await createRoom(page, { rules: "wild8", opponents: ["easy"] })));
  await expect(rail(page)).toBeVisible();
});

test("cards, seats and buttons keep their share of a screen, however large", async ({ page, server }) => {
  await deal(server, { hands: [7, 7, 7, 7], top: "blue-3" }, page, {}, { opponents: ["easy", "easy", "easy"] });
  await expect(rail(page)).toHaveCount(0);
  const least = { "[data-anchor=pile]": 0.17, "[data-part=seat]": 0.14, "[data-part=face]": 0.18, header: 0.06 };
  for (const height of [768, 1440]) {
    await page.setViewportSize({ width: Math.round((height * 16) / 9), height });
    for (const [part, share] of Object.entries(least)) {
      const size = async () => (await page.locator(part).first().boundingBox())?.height;
      await expect.poll(size, { message: `${part} at ${height}` }).toBeGreaterThan(share * height);
    }
  }
});
