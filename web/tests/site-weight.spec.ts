import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { createRoom, expect, test } from "./support/fixtures";
import { CLIENT_DIR } from "./support/server";

const TABLE_BUDGET_BYTES = 200_000;

const builtFile = (url: string) => join(CLIENT_DIR, new URL(url).pathname);

const isCounted = (url: string) => /\.(js|json)$/.test(url);

/** The built files of every script and catalogue that a page fetches on its way to showing a hand. */
async function scriptsOf(page: Page, path: string): Promise<string[]> {
  const scripts = new Set<string>();
  page.on("request", (request) => {
    if (isCounted(request.url())) scripts.add(builtFile(request.url()));
  });
  await page.goto(path);
  await expect(page.getByRole("list", { name: "Your hand" })).toBeAttached();
  await page.waitForLoadState("networkidle");
  return [...scripts];
}

const hasThree = (scripts: string[]) => scripts.some((file) => readFileSync(file, "utf8").includes("WebGLRenderer"));

/** Gzip is the figure that counts: browsers do not ask for Brotli over plain HTTP on a LAN. */
function weigh(name: string, scripts: string[]): number {
  const total = (suffix: string) => scripts.reduce((sum, file) => sum + statSync(file + suffix).size, 0);
  console.log(`${name}: ${total(".gz")} bytes of scripts and words with gzip, ${total(".br")} with Brotli`);
  return total(".gz");
}

test("the flat table stays within its budget in every language, without three.js", async ({ page }) => {
  const room = await createRoom(page, { rules: "wild8", opponents: ["easy"] });
  const scripts = await scriptsOf(page, `/wild8/play/${room}`);
  expect(hasThree(scripts)).toBe(false);
  // Every language has the same scripts, and one file of words.
  const isWords = (file: string) => /words-\w+-main-\w+\.json$/.test(file);
  expect(scripts.filter((file) => file.endsWith(".json")).map(isWords)).toEqual([true]);
  const code = scripts.filter((file) => !isWords(file));
  for (const words of readdirSync(join(CLIENT_DIR, "assets")).filter(isWords)) {
    const weight = weigh(`Flat table in ${words.split("-")[1]}`, [...code, join(CLIENT_DIR, "assets", words)]);
    expect(weight).toBeLessThanOrEqual(TABLE_BUDGET_BYTES);
  }
});

test("the one-click game starts without three.js", async ({ page }) => {
  expect(hasThree(await scriptsOf(page, "/wild8?play=bots"))).toBe(false);
});

test("a room loads three.js only when it is switched to 3D", async ({ page }) => {
  const code = await createRoom(page, { rules: "wild8", opponents: ["easy"] });
  await page.goto(`/wild8/play/${code}`);
  await expect(page.getByRole("list", { name: "Your hand" })).toBeAttached();
  const three = page.waitForRequest((request) => request.url().endsWith(".js") && hasThree([builtFile(request.url())]));
  await page.getByRole("button", { name: "3D table" }).click();
  await three;
});

test("the solo game loads three.js", async ({ page }) => {
  const scripts = await scriptsOf(page, "/no-mercy");
  weigh("No Mercy", scripts);
  expect(hasThree(scripts)).toBe(true);
});
