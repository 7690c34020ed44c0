import type { Page, WebSocketRoute } from "@playwright/test";
import { createRoom, expect, expectAccessible, joinRoom, SCREENS, test } from "./support/fixtures";

const box = (page: Page) => page.getByRole("textbox", { name: /^Message/ });
const log = (page: Page) => page.getByRole("log", { name: /messages$/ });
const chatButton = (page: Page) => page.getByRole("button", { name: /^Chat/ });
const connected = (page: Page) => expect(log(page)).not.toContainText("Connecting…");

async function type(page: Page, text: string) {
  await box(page).fill(text);
  await box(page).press("Enter");
}

async function say(page: Page, text: string) {
  await type(page, text);
  await expect(box(page)).toHaveValue("");
}

async function enterLobby(page: Page, name: string): Promise<Page> {
  await page.goto("/wild8");
  await page.getByLabel("Your name").fill(name);
  await connected(page);
  return page;
}

test.describe("in the lobby", () => {
  test("lines arrive as typed, markup stays text, and a latecomer gets the history", async ({ page, newPlayer }) => {
    const lines = ["<h1>x</h1>", "मेरी बारी है", "Tengo 10 años"];
    await enterLobby(page, "<b>Ann</b>");
    for (const line of lines) await say(page, line);

    const bo = await enterLobby(await newPlayer(), "Bo");
    for (const text of [...lines, "<b>Ann</b>"]) await expect(log(bo).getByText(text, { exact: true })).toBeVisible();
    await expect(log(bo).locator("h1, b")).toHaveCount(0);
    await expectAccessible(bo);
  });

  test("Wild8 Bot answers, and is marked as a bot", async ({ page }) => {
    await enterLobby(page, "Ann");
    await say(page, "Wild8 Bot, what does skip do?");
    await expect(log(page).getByText("Wild8 Bot", { exact: true })).toBeVisible();
    await expect(log(page).getByText("Bot", { exact: true })).toBeVisible();
  });

  test("a refused message keeps its draft and says why", async ({ page }) => {
    await enterLobby(page, "Ann");
    await type(page, "write to ann@example.com");
    await expect(box(page)).toHaveAccessibleDescription(/e-?mail/i);
    await expect(box(page)).toHaveValue("write to ann@example.com");
    await expect(log(page)).not.toContainText("example.com");
    await expectAccessible(page);
  });

  test("the limit is 500 characters as a person counts them", async ({ page }) => {
    await enterLobby(page, "Ann");
    await type(page, "👍🏽".repeat(501));
    await expect(page.getByText("501 / 500")).toBeVisible();
    await expect(box(page)).toHaveAccessibleDescription(/up to 500 characters/);

    await say(page, "👍🏽".repeat(500));
    await expect(log(page).getByText("👍🏽")).toHaveText("👍🏽".repeat(500));
    expect(await log(page).evaluate((element) => element.scrollWidth - element.clientWidth)).toBe(0);
  });

  test("one of two namesakes can be muted, for good or until unmuted", async ({ page, newPlayer }) => {
    await say(await enterLobby(await newPlayer(), "Sam"), "apples");
    await say(await enterLobby(await newPlayer(), "Sam"), "pears");
    await enterLobby(page, "Ann");
    const mutes = page.getByRole("button", { name: /^Mute Sam #\w+/ });
    await expect(mutes).toHaveCount(2);

    await mutes.first().click();
    await expect(log(page)).not.toContainText("apples");
    await page.reload();
    await expect(log(page)).toContainText("pears");
    await expect(log(page)).not.toContainText("apples");
    await page.getByRole("button", { name: /^Unmute Sam/ }).click();
    await expect(log(page)).toContainText("apples");
  });

  test("a line from another day shows its date", async ({ page }) => {
    await say(await enterLobby(page, "Ann"), "apples");
    const time = log(page).locator("time");
    const sent = new Date((await time.getAttribute("datetime")) ?? "");
    await page.clock.setFixedTime(sent);
    await page.reload();
    await expect(time).toHaveText(/^\d+:\d\d$/);
    await page.clock.setFixedTime(sent.getTime() + 3 * 24 * 3_600_000);
    await page.reload();
    await expect(time).toContainText(sent.toLocaleDateString("en-GB", { day: "numeric", month: "short" }));
  });

  test("a dropped socket shows until it is back", async ({ page }) => {
    let socket: WebSocketRoute | undefined;
    let down = false;
    await page.routeWebSocket(/lobby/, (route) => {
      socket = route;
      return down ? route.close({ code: 1011 }) : void route.connectToServer();
    });
    await say(await enterLobby(page, "Ann"), "apples");
    down = true;
    await socket?.close({ code: 1011 });
    await expect(page.getByRole("status")).toHaveText("Reconnecting…");
    down = false;
    await expect(page.getByRole("status")).toBeEmpty();
    await say(page, "pears");
  });

  test("the log follows new lines, but not while you read older ones", async ({ page, newPlayer }) => {
    const bo = await enterLobby(await newPlayer(), "Bo");
    await enterLobby(page, "Ann");
    for (let count = 1; count <= 14; count++) await say(bo, `apple ${count}`);
    await expect(log(page).getByText("apple 14")).toBeInViewport();

    await log(page).evaluate((element) => {
      const scrolled = new Promise((done) => element.addEventListener("scroll", done));
      element.scrollBy({ top: -element.scrollHeight });
      return scrolled;
    });
    await say(bo, "pears");
    await expect(log(page)).toContainText("pears");
    await expect(log(page).getByText("pears")).not.toBeInViewport();
    await page.getByRole("button", { name: "New messages" }).click();
    await expect(log(page).getByText("pears")).toBeInViewport();

    // A refusal takes height from the log.
    await type(page, "a".repeat(501));
    await expect(log(page).getByText("pears")).toBeInViewport({ ratio: 1 });
  });
});

test.describe("with rate limits", () => {
  test.use({ serverOptions: { rateLimits: true, frozenClock: true } });

  test("a line sent too fast waits in the box, and the refusal goes when the wait is over", async ({ page }) => {
    await page.clock.install();
    await enterLobby(page, "Ann");
    await expect(async () => {
      await type(page, "apples");
      await expect(box(page)).toHaveAccessibleDescription(/\w/, { timeout: 300 });
    }).toPass({ intervals: [0] });
    await page.clock.fastForward(10_000);
    await expect(box(page)).toHaveAccessibleDescription("", { timeout: 2_000 });
    await expect(box(page)).toHaveValue("apples");
  });
});

test.describe("at a table, on a phone", () => {
  test.use({ viewport: SCREENS.phone });

  async function sitDown(ann: Page, bo: Page) {
    const code = await createRoom(ann, { rules: "wild8", opponents: ["human"], name: "Ann" });
    await joinRoom(bo, code, "Bo");
    for (const player of [ann, bo]) await player.goto(`/wild8/play/${code}`);
    await chatButton(bo).click();
    await connected(bo);
  }

  test("unread lines are counted until read, and a refresh does not bring them back", async ({ page, newPlayer }) => {
    const bo = await newPlayer({ viewport: SCREENS.phone });
    await sitDown(page, bo);
    await say(bo, "apples");
    await say(bo, "<h1>x</h1>");
    await expect(chatButton(page)).toHaveAccessibleName("Chat, 2 unread");

    await chatButton(page).click();
    await expect(log(page)).toContainText("<h1>x</h1>");
    await expectAccessible(page);
    await page.reload();
    await say(bo, "pears");
    await expect(chatButton(page)).toHaveAccessibleName("Chat, 1 unread");
  });

  test("Room and Global are separate, and each keeps its draft", async ({ page, newPlayer }) => {
    const bo = await newPlayer({ viewport: SCREENS.phone });
    await sitDown(page, bo);
    await chatButton(page).click();
    await box(page).fill("half a thought");
    await page.getByRole("tab", { name: "Room" }).press("ArrowRight");
    await expect(log(page)).toContainText("ask Wild8 Bot");
    await say(page, "plums");
    await say(bo, "apples");
    await expect(log(bo)).not.toContainText("plums");

    await page.getByRole("tab", { name: "Room, 1 unread" }).click();
    await expect(log(page)).toContainText("apples");
    await expect(box(page)).toHaveValue("half a thought");
    await page.keyboard.press("Escape");
    await expect(chatButton(page)).toBeFocused();
    await chatButton(page).click();
    await expect(box(page)).toHaveValue("half a thought");

    await bo.getByRole("tab", { name: "Global" }).click();
    await expect(log(bo)).toContainText(/Ann.*plums/);
  });

  test.describe("with the lobby switched off", () => {
    test.use({ serverOptions: { noLobbyChat: true } });

    test("only the room has a chat", async ({ page, newPlayer }) => {
      const bo = await newPlayer({ viewport: SCREENS.phone });
      await sitDown(page, bo);
      await say(bo, "apples");
      await expect(bo.getByRole("tab", { name: "Global" })).toHaveCount(0);

      await page.goto("/wild8");
      await expect(page.getByRole("heading", { name: "Start a game" })).toBeVisible();
      await expect(page.getByRole("heading", { name: "Lobby chat" })).toHaveCount(0);
    });
  });
});
