import type { Page } from "@playwright/test";
import { createRoom, expect, expectAccessible, test } from "./support/fixtures";

const choose = (page: Page, group: string, option: string) =>
  page.getByRole("radiogroup", { name: group }).getByRole("radio", { name: option }).check();

async function enterCode(page: Page, typed: string) {
  await page.getByLabel("Room code or link").fill(typed);
  await page.getByRole("button", { name: "Join" }).click();
}

test("the room is made once, with the chosen name, seats and clock", async ({ page }) => {
  const asked: unknown[] = [];
  page.on("request", (request) => request.url().endsWith("/api/rooms") && asked.push(request.postDataJSON()));
  await page.goto("/wild8");
  await page.getByLabel("Your name").fill(" José ");
  await choose(page, "Players", "4");
  await choose(page, "Seat 3", "Hard bot");
  await choose(page, "Seat 4", "Easy bot");
  await choose(page, "Turn clock", "60s");
  await expectAccessible(page);
  await page.getByRole("button", { name: "Create room" }).evaluate((button: HTMLElement) => {
    button.click();
    button.click();
  });

  await expect(page).toHaveURL(/\/wild8\/play\/\w{6}$/);
  expect(asked).toEqual([{ rules: "wild8", name: "José", opponents: ["human", "hard", "easy"], turn_seconds: 60 }]);
  await page.goto("/wild8");
  await expect(page.getByLabel("Your name")).toHaveValue("José");
});

test("a table of ten with house rules takes a few taps, and is offered again next time", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto("/wild8");
  await choose(page, "Players", "10");
  await choose(page, "Bots", "7");
  await choose(page, "Bot level", "Hard");
  await choose(page, "Rules", "Mayhem");
  await page.getByRole("button", { name: "Use 5 cards" }).click();
  await page.getByRole("button", { name: "Customise" }).click();
  await page.getByRole("button", { name: "Play to 2,500" }).press("Enter");
  await page.getByRole("checkbox", { name: "Jump-in" }).check();
  await expect(page.getByRole("checkbox", { name: "7-0" })).toBeDisabled();
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  await page.getByRole("button", { name: "Create room" }).click();

  const seats = page.getByRole("list", { name: "Players" });
  await expect(seats.getByText("Open seat")).toHaveCount(2);
  await expect(seats.getByText("Hard bot")).toHaveCount(7);
  await expect(page.getByRole("button", { name: "Mayhem Jump-in 5 cards Match to 2,500" })).toBeVisible();
  await page.goto("/wild8");
  await expect(page.getByRole("radio", { name: "Mayhem" })).toBeChecked();
  await expect(page.getByText("Mayhem, Jump-in, 5 cards, and Match to 2,500.")).toBeVisible();

  const asked = page.waitForRequest("**/api/rooms");
  await page.goto("/wild8?play=bots");
  expect((await asked).postDataJSON()).toEqual({
    rules: "wild8",
    opponents: ["easy", "medium", "medium"],
    turn_seconds: null,
  });
});

test("a table of bots with no clock deals at once", async ({ page }) => {
  await page.goto("/wild8");
  await choose(page, "Seat 2", "Hard bot");
  await choose(page, "Turn clock", "None");
  const asked = page.waitForRequest("**/api/rooms");
  await page.getByRole("button", { name: "Deal the cards" }).click();
  expect((await asked).postDataJSON()).toEqual({ rules: "wild8", opponents: ["hard"], turn_seconds: null });
  await expect(page.getByRole("list", { name: "Your hand" })).toBeVisible();
});

test("a refused name says why and keeps the choices", async ({ page }) => {
  await page.goto("/wild8");
  await page.getByLabel("Your name").fill("Bartholomew Featherstonehaugh");
  await choose(page, "Players", "3");
  await page.getByRole("button", { name: "Create room" }).click();
  await expect(page.getByRole("alert").filter({ hasText: "24" })).toBeVisible();
  await expect(page.getByRole("radiogroup", { name: "Seat 3" })).toBeVisible();

  await page.getByLabel("Your name").fill("Bart");
  await page.getByRole("button", { name: "Create room" }).click();
  await expect(page).toHaveURL(/\/wild8\/play\//);
});

test("a name that is too long is reported as it is typed, and is not remembered", async ({ page }) => {
  await page.goto("/wild8");
  const name = page.getByLabel("Your name");
  await name.fill("👍🏽".repeat(24));
  await expect(name).toHaveAttribute("aria-invalid", "false");
  await name.fill("x".repeat(25));
  await expect(name).toHaveAccessibleDescription(/name is a bit long.*24/);
  await page.getByRole("button", { name: "Create room" }).click();
  await expect(name).toBeFocused();
  await page.reload();
  await expect(name).toBeEnabled();
  await expect(name).toHaveValue("");
});

test("a name that the server refuses is reported at its field, and does not cost the one-click game", async ({
  page,
  watchdog,
}) => {
  watchdog.allow(/status of 403/);
  await page.goto("/wild8");
  const name = page.getByLabel("Your name");
  await name.fill("Wild8 Bot");
  await expect(page.getByRole("log")).toContainText("No messages yet");
  await page.getByLabel("Message everyone").fill("hello");
  await page.keyboard.press("Enter");
  await expect(name).toHaveAccessibleDescription(/belongs to Wild8 Bot/);

  for (const remembered of ["Wild8 Bot", "x".repeat(25)]) {
    await page.evaluate((text) => localStorage.setItem("wild8.name", text), remembered);
    await page.goto("/wild8?play=bots");
    await expect(page.getByRole("list", { name: "Your hand" })).toBeVisible();
  }
});

test("a code joins its room however it is typed", async ({ page, newPlayer, server }) => {
  const code = await createRoom(await newPlayer(), { rules: "wild8", opponents: ["human", "human"] });
  const [front, back] = [code.slice(0, 3), code.slice(3)];
  const link = `${server.url}/wild8/play/${code}`;
  for (const typed of [` ${front} ${back} `.toLowerCase(), `${front}-${back}.`, link]) {
    await page.goto("/wild8");
    await enterCode(page, typed);
    await expect(page).toHaveURL(link);
  }
  await expect.poll(async () => (await page.request.get(`/api/rooms/${code}`)).json()).toMatchObject({ seated: true });
});

test("a wrong code stays in the box, with the reason", async ({ page, watchdog }) => {
  watchdog.allow(/status of 404/);
  await page.goto("/wild8");
  const box = page.getByLabel("Room code or link");
  await enterCode(page, "K7X");
  await expect(box).toHaveAccessibleDescription(/6 letters and digits/);
  await enterCode(page, "K7XQOM");
  await expect(box).toHaveAccessibleDescription(/never has 0, O, 1, I or L/);
  await enterCode(page, "k7xq2m");
  await expect(box).toHaveAccessibleDescription(/There is no room K7XQ2M/);
  await expect(box).toHaveValue("k7xq2m");
  await expectAccessible(page);
});

test("when the server cannot be reached, the one-click game says so and can be tried again", async ({
  page,
  watchdog,
}) => {
  watchdog.allow(/ERR_FAILED/);
  await page.route("**/api/rooms", (route) => route.abort(), { times: 1 });
  await page.goto("/wild8?play=bots");
  await expect(page.getByRole("alert").filter({ hasText: /\w/ })).toBeVisible();
  await page.getByRole("button", { name: "Create room" }).click();
  await expect(page).toHaveURL(/\/wild8\/play\//);
});
