import { expect, expectAccessible, test } from "../support/fixtures";
import type { Deal } from "../support/server";
import { announcements, button, card, deal, discard, hand } from "../table/table";
import { in3d, LIGHT, withoutWebGl } from "./three";

test.use({ ...LIGHT, serverOptions: { frozenClock: true, botDelayMs: 1000 } });

const DEAL: Deal = { hands: [["red-skip", "red-7", "blue-5"], 7], top: "red-3" };
const BOT = { opponents: ["easy" as const] };

test("flat is the default, and the switch is remembered and loses nothing", async ({ page, server }) => {
  const scripts: string[] = [];
  page.on("request", (request) => scripts.push(request.url()));
  const [canvas, toggle] = [page.locator("canvas"), button(page, "3D table")];
  await deal(server, DEAL, page, {}, BOT);
  await expect(toggle).toHaveAttribute("aria-pressed", "false");
  expect(scripts.filter((url) => url.includes("ThreeView"))).toEqual([]);

  await toggle.click();
  await expect(canvas).toBeVisible();
  expect(scripts.filter((url) => url.includes("ThreeView"))).not.toEqual([]);
  await card(page, "Red Skip").click();
  await expect(announcements(page)).toContainText("You played Red Skip");
  await page.reload();
  await expect(canvas).toBeVisible();
  await expect(toggle).toHaveAttribute("aria-pressed", "true");
  await expect(discard(page, "Red Skip")).toBeVisible();
  await expectAccessible(page);

  await toggle.click();
  await expect(canvas).toHaveCount(0);
  await page.reload();
  await expect(hand(page)).toHaveCount(2);
  await expect(toggle).toHaveAttribute("aria-pressed", "false");
});

test("without WebGL the room says so, and is played flat", async ({ page, server }) => {
  await in3d(page);
  await withoutWebGl(page);
  await deal(server, DEAL, page, {}, BOT);
  await expect(announcements(page)).toContainText("No WebGL here, so the table is flat.");
  await card(page, "Red 7").click();
  await expect(announcements(page)).toContainText("You played Red 7");
  await expect(page.locator("canvas")).toHaveCount(0);
});

test("if the 3D code cannot be fetched, the room says so, and is played flat", async ({ page, server, watchdog }) => {
  watchdog.allow(/ERR_FAILED/);
  await in3d(page);
  await page.route("**/assets/ThreeView-*.js", (route) => route.abort());
  await deal(server, DEAL, page, {}, BOT);
  await expect(announcements(page)).toContainText("The 3D table could not be loaded");
  await card(page, "Red 7").click();
  await expect(announcements(page)).toContainText("You played Red 7");
});

test("a lost GPU leaves the flat table until it returns", async ({ page, server }) => {
  await in3d(page);
  await deal(server, DEAL, page, {}, BOT);
  const canvas = page.locator("canvas");
  const gpu = await canvas.evaluateHandle((element: HTMLCanvasElement) =>
    element.getContext("webgl2")?.getExtension("WEBGL_lose_context"),
  );
  await gpu.evaluate((extension) => extension?.loseContext());
  await expect(canvas).toHaveCount(0);
  await card(page, "Red Skip").click();
  await expect(announcements(page)).toContainText("You played Red Skip");
  await gpu.evaluate((extension) => extension?.restoreContext());
  await expect(canvas).toBeVisible();
  await expect(discard(page, "Red Skip")).toBeVisible();
});
