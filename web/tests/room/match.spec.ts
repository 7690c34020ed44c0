import type { Page } from "@playwright/test";
import { createRoom, expect, expectAccessible, SCREENS, test } from "../support/fixtures";
import { button, card, deal, hand, STILL, TOUCH, tableUrl } from "../table/table.ts";
import { pauseClock } from "./clock";

const standings = (page: Page) => page.getByRole("list", { name: "Standings" }).getByRole("listitem");
const heading = (page: Page, name: string) => page.getByRole("heading", { name, exact: true });
const fanfare = (page: Page) => page.locator("[data-part=fanfare]");
const points = (page: Page, name: string) => standings(page).getByRole("img", { name: `${name} points`, exact: true });

test.describe("by touch, with reduced motion", () => {
  test.use({ ...STILL, ...TOUCH, viewport: SCREENS.smallPhone });

  // The card is dealt under the middle of the button, where a second tap would count as the tail of the first.
  const OFF_CENTRE = { position: { x: 30, y: 20 } };

  async function goOut(page: Page) {
    await card(page, "Blue 1").tap();
    await card(page, "Blue 1").tap();
  }

  test("a match of ten is played to its champion on a small phone", async ({ page, server }) => {
    const others = ["red-2", "red-3", "red-4", "red-5", "red-6", "red-7", "red-8", "red-skip", "green-9"] as const;
    const layRound = () =>
      server.nextDeal({ hands: [["blue-1"], ...others.map((last) => [last])], top: "blue-3", turn: 0 });
    await layRound();
    const code = await createRoom(page, { rules: "wild8", opponents: others.map(() => "easy"), goal: 100 });
    await page.goto(tableUrl(code));
    await goOut(page);
    await expect(page.getByRole("region", { name: "You win!" })).toContainText("This round was worth 64 points.");
    await expect(points(page, "64 of 100")).toHaveText("64");
    await expect(standings(page).filter({ hasText: "1 card, worth 20" })).toHaveCount(1);

    await layRound();
    await button(page, "Next round").tap(OFF_CENTRE);
    await goOut(page);
    await expect(heading(page, "You are the champion!")).toBeVisible();
    expect([await fanfare(page).count(), await page.locator("[data-part=portrait]").count()]).toEqual([0, 1]);
    await page.reload();
    await expect(heading(page, "You are the champion!")).toBeVisible();
    await expect(points(page, "128 of 100")).toHaveText("128");
    for (const part of [standings(page).first(), standings(page).nth(9), button(page, "New match")]) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
    }
    await expectAccessible(page);

    await layRound();
    await button(page, "New match").tap(OFF_CENTRE);
    await goOut(page);
    await expect(points(page, "64 of 100")).toBeVisible();
  });
});

test("by keyboard: the points count up to the goal, and only then is the champion named", async ({ page, server }) => {
  await page.clock.install();
  const room = { opponents: ["easy" as const], goal: 100 };
  await deal(server, { hands: [["blue-1"], ["wild", "wild", "red-9"]], top: "blue-3", turn: 0 }, page, {}, room);
  await card(page, "Blue 1").focus();
  await pauseClock(page);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("log", { name: "Game announcements" })).toContainText("You win!");
  await expect(async () => {
    await page.clock.runFor(400);
    expect(await heading(page, "You win!").count()).toBe(1);
  }).toPass({ intervals: [0] });
  await expect(points(page, "109 of 100")).toHaveText("0");
  await page.clock.runFor(1000);
  await expect(points(page, "109 of 100")).toHaveText(/^\d\d$/);
  await expect(heading(page, "You win!")).toBeVisible();

  await page.clock.runFor(2000);
  await expect(heading(page, "You are the champion!")).toBeVisible();
  await expect(points(page, "109 of 100")).toHaveText("109");
  await expect(button(page, "New match")).toBeFocused();
  // The champion's face takes the screen, but no press.
  expect((await fanfare(page).boundingBox())?.height).toBeGreaterThan(SCREENS.laptop.height * 0.6);
  await expect(fanfare(page)).toHaveCSS("pointer-events", "none");
  await button(page, "New match").click({ trial: true });
  await server.nextDeal({ hands: [7, 7], top: "blue-3", turn: 0 });
  await page.clock.resume();
  await page.keyboard.press("Enter");
  await expect(hand(page)).toHaveCount(7);
});
