import type { Locator, Page } from "@playwright/test";
import { expect, expectAccessible, joinRoom, test } from "../support/fixtures";
import {
  announcements,
  button,
  card,
  deal,
  discard,
  doubleTap,
  gather,
  hand,
  narration,
  network,
  STILL,
  seat,
  TOUCH,
  tableUrl,
} from "../table/table.ts";

test.use(STILL);

const prompt = (page: Page) => page.getByRole("region", { name: "Seat request" });
const shown = (page: Page, text: string) => page.locator("main, p[aria-hidden]").getByText(text).first();
const inDialog = (page: Page, title: string, name: string) =>
  page.getByRole("dialog", { name: title }).getByRole("button", { name, exact: true });

async function expectAbove(upper: Locator, lower: Locator): Promise<void> {
  const [top, bottom] = [await upper.boundingBox(), await lower.boundingBox()];
  expect(top && bottom && top.y + top.height <= bottom.y).toBe(true);
}

test("a pause stops the table but not the chat, and the host sets who is timed and who may watch", async ({
  page,
  server,
  newPlayer,
  newWatcher,
}) => {
  const mia = await newPlayer({ ...TOUCH, reducedMotion: "reduce" });
  const link = await network(mia);
  const code = await deal(server, { hands: [7, ["blue-1", "red-2", "red-4"]], top: "blue-3", turn: 1 }, page, {
    Mia: mia,
  });
  const tv = await newWatcher(code);

  link.hold();
  await card(mia, "Blue 1").click();
  await button(page, "Table").click();
  await button(page, "Pause").click();
  await expect(narration(page)).toHaveText("Paused You can resume");
  link.release();
  await expect(card(mia, "Blue 1")).toBeVisible();
  await expect(narration(mia)).toHaveText("Paused Ann can resume");
  await expect(mia.getByRole("timer")).toHaveAccessibleName("Clock stopped");
  await expectAbove(discard(mia, "Blue 3"), mia.locator("[data-part=pause]"));
  await expectAccessible(mia);
  await card(mia, "Blue 1").tap();
  await expect(narration(mia)).toHaveText("The game is paused");
  await page.getByRole("textbox", { name: "Message the room" }).fill("door!");
  await page.keyboard.press("Enter");
  await expect(mia.getByRole("button", { name: /^Chat.*1/ })).toBeVisible();

  await button(page, "Resume").click();
  await expect(mia.getByRole("timer")).toHaveAccessibleName(/seconds left/);
  await button(page, "Table").click();
  const watchers = page.getByRole("checkbox", { name: "Let people watch" });
  await expect(watchers).toHaveAccessibleDescription(/^1 is watching/);
  await expect(page.getByText("On a TV, open")).toBeVisible();
  await watchers.uncheck();
  await expect(page.getByText("On a TV, open")).toHaveCount(0);
  await page.getByRole("group", { name: "No clock for" }).getByRole("checkbox", { name: "Mia" }).check();
  await button(page, "Save").click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  expect(await tv.closed()).toBe(4001);
  await expect(announcements(mia)).toContainText("You play with no clock.");
  await expect(mia.getByRole("timer")).toHaveCount(0);
});

test("a phone has its bar back once the host plays on past a request", async ({ page, server, newWatcher }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const skips = ["red-skip", "blue-skip", "green-skip", "yellow-skip"] as const;
  const code = await deal(
    server,
    { hands: [[...skips, "red-1", "red-2"], 7], top: "red-3" },
    page,
    {},
    { opponents: ["easy"] },
  );
  await newWatcher(code, "Zoe");
  for (const color of ["Red", "Blue", "Green", "Yellow"]) {
    await expect(prompt(page)).toBeVisible();
    await expect(card(page, `${color} Skip`)).toHaveAttribute("data-playable");
    await card(page, `${color} Skip`).dispatchEvent("click");
  }
  await expect(button(page, "Leave")).toBeVisible();
  await expect(page.getByText("Zoe is waiting", { exact: true })).toBeVisible();
});

test("the host seats, puts off and turns away those who wait, one tap each", async ({ page, server, newWatcher }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.clock.install();
  const position = { hands: [["blue-1" as const], 7], top: "blue-3" as const, turn: 0 };
  const code = await deal(server, position, page, {}, { opponents: ["easy"] });
  const zoe = await newWatcher(code, "Zoe");
  const max = await newWatcher(code, "Max");
  const rex = await newWatcher(code, "Rex");

  await expect(prompt(page)).toContainText("Zoe wants to play In place of");
  await expectAbove(prompt(page), page.getByRole("list", { name: "Players" }).getByRole("listitem"));
  await expectAccessible(page);
  await page.setViewportSize({ width: 390, height: 664 });
  await expect(page.getByRole("button", { name: /^Chat/ })).toBeVisible();
  await button(page, "Later").click();
  await expect(prompt(page)).toContainText("Max wants to play");
  await doubleTap(button(page, "Give a seat"), seat(page, "Max"));
  expect(await max.closed()).toBe(4003);
  await expect(shown(page, "Max took over from")).toBeVisible();
  await expect(page.getByText("Zoe +1 waiting")).toBeVisible();
  await expect(page.getByRole("dialog")).toHaveCount(0);

  await button(page, "Table").click();
  await page.getByRole("listitem").filter({ hasText: "Rex" }).getByRole("button", { name: "Turn away" }).click();
  await expect(page.getByRole("dialog", { name: "Turn Rex away?" })).toContainText("for good");
  await inDialog(page, "Turn Rex away?", "Turn away").click();
  expect(await rex.closed()).toBe(4001);
  await button(page, "Close").click();

  await card(page, "Blue 1").click();
  await button(page, "Seats and invite").click();
  await expect(shown(page, "Zoe is waiting for a seat.")).toBeVisible();
  await expect(prompt(page)).toContainText("Zoe wants to play In a new seat");
  await button(page, "Give a seat").click();
  expect(await zoe.closed()).toBe(4003);
  await expect(seat(page, "Zoe")).toBeVisible();
});

test("a hand comes back from a bot by returning, and moves to another device with the host's tap", async ({
  page,
  server,
  newPlayer,
  newWatcher,
}) => {
  await server.nextDeal({ hands: [7, ["blue-1", "red-2", "red-4"]], top: "blue-3", turn: 1 });
  const code = await gather(page, {}, { opponents: ["human"], turn_seconds: null });
  const mia = await newPlayer({ ...TOUCH, reducedMotion: "reduce" });
  await joinRoom(mia, code, "Mia");
  await button(page, "Start game").click();
  await expect(hand(page).first()).toBeVisible();
  await server.advance(30_000);
  await button(page, "Let a bot play for Mia").click();
  await expect(page.getByRole("dialog")).toContainText("Mia gets the hand and the seat back just by returning");
  await inDialog(page, "Let a bot play for Mia?", "Let a bot play").click();
  await expect(discard(page, "Blue 1")).toBeVisible();
  await expect(seat(page, "Kept for Mia")).toBeVisible();

  await mia.goto(tableUrl(code));
  await expect(narration(mia)).toContainText("A bot played for you while you were away. It played 1 card");
  await expect(announcements(mia)).toContainText("Welcome back, Mia! You have your hand again.");
  await expect(shown(page, "Mia is back.")).toBeVisible();

  const tablet = await newWatcher(code, "Brave Otter", 1);
  await expect(prompt(page)).toContainText("Brave Otter asks for Mia's seat It is still in use");
  await mia.goto("about:blank");
  await expect(prompt(page)).toContainText("30 s");
  await expect(button(page, "Confirm")).toHaveCount(0);
  await server.advance(30_000);
  await button(page, "Confirm").click();
  expect(await tablet.closed()).toBe(4003);
  await expect(seat(page, "Mia")).toBeVisible();
});

test("a guest who becomes the host is told so", async ({ page, newPerson }) => {
  const code = await gather(page, {}, { opponents: ["human"] });
  const mia = await newPerson(code, "Mia");
  await button(page, "Leave").click();
  await inDialog(page, "Leave the table?", "Leave").click();
  await button(page, "Sit down again").click();
  await expect(shown(page, "Waiting for Mia to start")).toBeVisible();
  await mia.send({ type: "leave" });
  await expect(shown(page, "You are now the host. Your controls are under Table.")).toBeVisible();
});

test("alone with bots, a player renames in the round and at the recap, and deals again", async ({ page, server }) => {
  await page.clock.install();
  await deal(server, { hands: [["red-9", "red-8"], 7], top: "blue-3", turn: 0 }, page, {}, { opponents: ["easy"] });
  async function rename(name: string) {
    await page.getByRole("textbox", { name: "Your name" }).fill(name);
    await page.keyboard.press("Enter");
  }

  await button(page, "Change name or animal").click();
  await rename("Wild8 Bot");
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("belongs to Wild8 Bot");
  await rename("Dudu");
  await expect(shown(page, "You are now called Dudu.")).toBeVisible();
  await expect(page.getByRole("dialog")).toHaveCount(0);

  await server.nextDeal({ hands: [["blue-1"], 7], top: "blue-3", turn: 0 });
  await button(page, "Table").click();
  await button(page, "Deal again").click();
  await doubleTap(inDialog(page, "Deal again?", "Deal again"), card(page, "Blue 1"));
  await expect(narration(page)).toHaveText("Round 2. You start.");

  await card(page, "Blue 1").click();
  const standings = page.getByRole("list", { name: "Standings" });
  await standings.getByRole("button", { name: "Change name or animal" }).click();
  await rename("Annie");
  await expect(standings).toContainText("Annie (you)");
  await expectAccessible(page);
});
