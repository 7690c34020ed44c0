import type { WebSocketRoute } from "@playwright/test";
import { expect } from "../support/fixtures";
import type { Deal } from "../support/server";
import { test } from "./solo";

const DEAL: Deal = {
  hands: [
    ["red-7", "blue-5", "green-2"],
    ["blue-7", "yellow-1", "yellow-2"],
  ],
  top: "red-3",
};

test("a refresh resumes the game, and a room that is gone is dealt anew", async ({ page, solo, sitDown, watchdog }) => {
  await sitDown(DEAL);
  await solo.click("Red 7");
  await solo.expectMessage("AI played Blue 7. Your turn!");
  await page.reload();
  await expect(solo.score).toHaveText("YOU 2 vs AI 2");
  await expect(solo.activeColor).toContainText("Blue");
  await expect.poll(() => solo.names()).toEqual(["Green 2", "Blue 5"]);

  watchdog.allow(/404/);
  await page.evaluate(() => localStorage.setItem("wild8.no-mercy-room", "ZZZZZZ"));
  await sitDown({ hands: [5, 4], top: "red-3" });
  await expect(solo.score).toHaveText("YOU 5 vs AI 4");
});

test("a server that cannot answer is tried again, not dealt over", async ({ page, solo, sitDown, watchdog }) => {
  watchdog.allow(/ERR_FAILED/);
  await sitDown(DEAL);
  await page.route("**/api/rooms/*", (route) => route.abort(), { times: 1 });
  await page.reload();
  await solo.button("TRY AGAIN").click();
  await expect(solo.score).toHaveText("YOU 3 vs AI 3");
});

test("a play shows on the click, and is made once a dropped line is back", async ({ page, solo, sitDown }) => {
  let line: "up" | "silent" | "down" = "up";
  let socket: WebSocketRoute | undefined;
  await page.routeWebSocket(/socket/, (route) => {
    if (line === "down") return route.close();
    socket = route;
    const server = route.connectToServer();
    route.onMessage((message) => line === "up" && server.send(message));
  });
  await sitDown(DEAL);

  line = "silent";
  await solo.click("Red 7");
  await expect(solo.score).toHaveText("YOU 2 vs AI 3");
  line = "down";
  await socket?.close();
  await expect(page.getByText("Reconnecting…")).toBeVisible();
  await expect(solo.score).toHaveText("YOU 2 vs AI 3");

  line = "up";
  await expect(page.getByText("Reconnecting…")).toBeHidden();
  await expect(solo.log).toContainText("You played Red 7.");
  await expect(solo.score).toHaveText("YOU 2 vs AI 2");
});

test("cookies that are cleared in a game are named", async ({ page, context, solo, sitDown, watchdog }) => {
  watchdog.allow(/status of 401|WebSocket connection/);
  await page.addInitScript(() => {
    const send = WebSocket.prototype.send;
    WebSocket.prototype.send = function (frame) {
      if (String(frame).includes('"play"')) this.close();
      else send.call(this, frame);
    };
  });
  await sitDown(DEAL);
  await context.clearCookies();
  // Playing now drops the socket, which alone still carried the token.
  await solo.click("Red 7");
  await expect(page.getByText("needs cookies")).toBeVisible();
});
