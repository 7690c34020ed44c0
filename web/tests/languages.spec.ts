import type { Page, Route } from "@playwright/test";
import { readCatalogue } from "../scripts/compile-messages";
import { createRoom, expect, expectAccessible, SCREENS, test } from "./support/fixtures";
import { pseudo, speakPseudo } from "./support/pseudo-locale";
import { button, card, deal, STILL } from "./table/table";

test.use(STILL);

/** A message that has no values, as it is written in a language. */
const say = (tag: string, id: string): string => readCatalogue(tag).get(id.split(".")[0] ?? "")?.[id] ?? id;

const html = (page: Page) => page.locator("html");

async function choose(page: Page, from: string, name: string): Promise<void> {
  await button(page, say(from, "site.language")).click();
  await button(page, name).click();
}

test("the browser picks the one language that is fetched, and a choice overrides it in every tab", async ({
  newPlayer,
}) => {
  const page = await newPlayer({ locale: "es-MX" });
  const fetched: string[] = [];
  page.on("request", (request) => fetched.push(...(/words-(\w+-\w+)/.exec(request.url())?.slice(1) ?? [])));
  await page.goto("/rules");
  await expect(page.getByText(say("es", "rules.lead"))).toBeVisible();
  await expect(html(page)).toHaveAttribute("lang", "es");
  expect(fetched.sort()).toEqual(["es-main", "es-rules"]);

  const other = await page.context().newPage();
  await other.goto("/wild8");
  await other.getByLabel(say("es", "door.code")).fill("K7X");
  await choose(page, "es", "العربية");
  await expect(page.getByText(say("ar", "rules.lead"))).toBeVisible();
  await expect(button(page, say("ar", "site.language"))).toBeFocused();
  await expect(other.getByLabel(say("ar", "door.code"))).toHaveValue("K7X");
  await expect(other).toHaveTitle(say("ar", "page.lobby.title"));
  await page.reload();
  await expect(html(page)).toHaveAttribute("dir", "rtl");
});

test("switching in mid-round keeps the seat and a draft, and leaves no English", async ({ page, server }) => {
  const hands = [
    ["red-1", "red-2", "blue-3"],
    ["green-4", "green-5", "green-6"],
  ];
  await deal(server, { hands, top: "red-7" }, page, {}, { name: undefined, opponents: ["easy"] });
  await card(page, "Red 1").click();
  await button(page, "Chat").click();
  await page.getByLabel("Message the room").fill("un mom");
  await page.getByRole("log", { name: "Game announcements" }).getByText("played Red 1").waitFor({ state: "attached" });
  await choose(page, "en", "العربية");

  await expect(page.getByLabel(say("ar", "chat.room.message"))).toHaveValue("un mom");
  await expect(page.getByRole("list", { name: say("ar", "hud.hand") }).getByRole("button")).toHaveCount(2);
  // Made-up names and the history are in the page's text too.
  const text = `${await page.title()} ${await page.locator("body").textContent()}`;
  expect(text.replace(/Wild(8 Bot)?/g, "").match(/[A-Z][a-z]{2,}/g)).toBeNull();
});

test("a made-up name that is left as it is shown is not saved as a typed one", async ({ page }) => {
  await speakPseudo(page);
  await page.setViewportSize(SCREENS.smallPhone);
  const code = await createRoom(page, { rules: "wild8", opponents: ["human", "easy"] });
  await page.goto(`/wild8/play/${code}`);
  const field = page.getByLabel(pseudo("Your name"));
  await expect(field).toHaveValue(/^[^a-z]+ [^a-z]+$/i);
  const shown = await field.inputValue();
  await field.fill(`${shown} `);
  await field.press("Enter");
  await expect(field).toHaveValue(shown);
  expect(await page.evaluate(() => localStorage.getItem("wild8.name"))).toBeNull();

  await button(page, pseudo("Rules")).click();
  await button(page, pseudo("Language")).click();
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await expect(button(page, pseudo("Language"))).toBeFocused();
});

test("a language that does not arrive gives way to English, and can be tried again", async ({
  newPlayer,
  watchdog,
}) => {
  watchdog.allow(/Failed to load resource/);
  const page = await newPlayer({ locale: "es" });
  await page.route("**/words-es-*", (route) => route.abort());
  await page.goto("/wild8/tv");
  await expect(page.getByLabel("Room code")).toBeFocused();
  await choose(page, "en", "Español");
  await expect(page.getByText("could not be loaded")).toBeVisible();

  await page.unrouteAll();
  await button(page, "English").focus();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { name: say("es", "tv.ask.title") })).toBeVisible();
});

test("a prerendered page hides its English from other readers, whose words do not wait for its scripts", async ({
  newPlayer,
}) => {
  const page = await newPlayer({ locale: "es" });
  const held: Route[] = [];
  await page.route("**/site-*.js", (route) => void held.push(route));
  const words = page.waitForResponse(/words-es-main/);
  await page.goto("/", { waitUntil: "commit" });
  await words;
  await expect(page.locator("h1")).toHaveCSS("-webkit-text-fill-color", "rgba(0, 0, 0, 0)");
  for (const route of held) await route.continue();
  await expect(page.getByText(say("es", "home.lead"))).toBeVisible();
  await expect(html(page)).not.toHaveAttribute("data-translating");
});
