import { createRoom, expect, expectAccessible, test } from "../support/fixtures";
import { button, card, gather, hand, STILL, tableUrl } from "../table/table.ts";
import { startProxy } from "./proxy";

test.use(STILL);

/** Does as Chrome's translator does, to the page and to all that is added later. Its language is capitals. */
function translatePage(): void {
  function translate() {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts: Text[] = [];
    while (walker.nextNode()) texts.push(walker.currentNode as Text);
    for (const text of texts.filter((one) => !one.parentElement?.closest("font"))) {
      const font = document.createElement("font");
      font.textContent = text.data.toUpperCase();
      text.before(font);
      text.remove();
    }
    requestAnimationFrame(translate);
  }
  translate();
}

test("a page that the browser translates keeps working, and no line goes stale", async ({
  page,
  server,
  newPlayer,
}) => {
  const mia = await newPlayer();
  await server.nextDeal({ hands: [["blue-1"], 2], top: "blue-3" });
  await gather(page, { Mia: mia });
  await page.evaluate(translatePage);
  await expect(page.getByText(/EVERYONE'S HERE!/)).toBeVisible();
  await button(page, "ADD A SEAT").click();
  await expect(page.getByText(/^WAITING FOR 1 MORE PLAYER…STARTING NOW REMOVES THE OPEN SEAT/)).toBeVisible();
  await button(page, "Change seat 3").click();
  await button(page, "REMOVE THIS SEAT").click();
  await button(page, "START GAME").click();
  await card(page, "Blue 1").click();

  await button(page, "REMATCH").click();
  await expect(button(page, "READY")).toHaveText("READY");
  await button(mia, "Rematch").click();
  await expect(hand(page)).toHaveCount(7);
});

test("a browser without AbortSignal.timeout plays", async ({ page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(AbortSignal, "timeout"));
  await page.goto("/wild8?play=bots");
  await expect(hand(page).first()).toBeVisible();
});

test("a browser that is too old is told so", async ({ page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(Array.prototype, "toReversed"));
  await page.goto(tableUrl("K7XQ2M"));
  await expect(page.getByRole("heading", { name: "This browser is too old" })).toBeVisible();
});

test("blocked cookies are named, in the lobby and at the door", async ({ page, server, newPlayer, watchdog }) => {
  watchdog.allow(/status of 401|WebSocket connection|^Request to http:\/\/127\.0\.0\.1/);
  const code = await createRoom(await newPlayer(), { rules: "wild8", opponents: ["human"] });
  const proxy = await startProxy(server.url, "set-cookie");
  await page.goto(`${proxy.url}/wild8`);
  await button(page, "Create room").click();
  await expect(page.getByRole("alert").filter({ hasText: "Allow cookies" })).toBeVisible();
  await page.goto(proxy.url + tableUrl(code));
  await expect(page.getByRole("heading", { name: "Wild8 needs cookies" })).toBeVisible();
  await expectAccessible(page);
  proxy.close();
});

test("cookies that are cleared in a round are named, and the host is not blamed", async ({
  page,
  context,
  watchdog,
}) => {
  watchdog.allow(/status of 401|WebSocket connection/);
  await page.addInitScript(() => {
    const send = WebSocket.prototype.send;
    WebSocket.prototype.send = function (frame) {
      if (String(frame).includes('"react"')) this.close();
      else send.call(this, frame);
    };
  });
  await gather(page, {}, { opponents: ["easy"] });
  await context.clearCookies();
  // Reacting now drops the socket, which alone still carried the token.
  await button(page, "React").click();
  await button(page, "Party").click();
  await expect(page.getByRole("heading", { name: "Wild8 needs cookies" })).toBeVisible();
});

test("behind a proxy that drops Upgrade, the page names WebSockets", async ({ page, server, watchdog }) => {
  watchdog.allow(/WebSocket connection|^Request to http:\/\/127\.0\.0\.1/);
  const proxy = await startProxy(server.url, "upgrade");
  await page.goto(`${proxy.url}/wild8?play=bots`);
  await expect(page.getByRole("heading", { name: "WebSockets aren't getting through" })).toBeVisible();
  await expect(page.getByText("Private Relay")).toBeVisible();
  await page.close();
  proxy.close();
});

test("over plain HTTP a silent video keeps the screen on, for as long as the round lasts", async ({
  page,
  server,
  watchdog,
}) => {
  watchdog.allow(/^Request to http:\/\/lan\.test/);
  await server.nextDeal({ hands: [["blue-1"], 7, 7, 7], top: "blue-3", turn: 0 });
  await page.goto(server.url.replace("127.0.0.1", "lan.test"));
  expect(await page.evaluate(() => "wakeLock" in navigator)).toBe(false);
  await page.getByRole("link", { name: "Play against bots" }).click();
  const video = page.locator("video");
  await expect
    .poll(() => video.evaluate((clip: HTMLVideoElement) => !clip.paused && clip.played.length > 0))
    .toBe(true);
  await card(page, "Blue 1").click();
  await expect(video).toHaveJSProperty("paused", true);
});

test("sound that was interrupted resumes when the page is seen again", async ({ page }) => {
  await page.addInitScript(() => {
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        Object.assign(window, { audio: this });
      }
    };
  });
  await gather(page, {}, { opponents: ["human"] });
  await page.getByLabel("Invite link", { exact: true }).click();
  const audio = await page.evaluateHandle<AudioContext>("audio");
  const state = () => audio.evaluate((context) => context.state);
  await expect.poll(state).toBe("running");
  await audio.evaluate((context) => context.suspend());
  expect(await state()).toBe("suspended");
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect.poll(state).toBe("running");
});
