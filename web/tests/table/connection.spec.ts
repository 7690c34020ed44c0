import { expect, expectAccessible, test } from "../support/fixtures";
import { announcements, button, card, deal, discard, hand, leave, network, STILL, seat, tableUrl } from "./table.ts";

test.use(STILL);

test("a dropped connection shows a banner and comes straight back in", async ({ page, server, newPlayer }) => {
  const link = await network(page);
  const mia = await newPlayer();
  await deal(
    server,
    {
      hands: [
        ["blue-5", "red-7", "red-8"],
        ["blue-1", "red-2", "red-3"],
      ],
      top: "blue-3",
      turn: 1,
    },
    page,
    { Mia: mia },
  );

  await link.cut();
  await expect(page.getByText("Reconnecting…")).toBeVisible();
  await expect(seat(mia, "Ann")).toContainText("Offline");
  await expectAccessible(page);
  await card(mia, "Blue 1").click();
  await expect(seat(mia, "Ann").getByRole("timer")).toBeVisible();

  link.restore();
  await expect(discard(page, "Blue 1")).toBeVisible();
  await expect(page.getByText("Reconnecting…")).toHaveCount(0);
  await card(page, "Blue 5").click();
  await expect(discard(mia, "Blue 5")).toBeVisible();
});

test("a phone that wakes with a dead socket replaces it", async ({ page, server, newPlayer }) => {
  const link = await network(page);
  const mia = await newPlayer();
  await deal(server, { hands: [7, ["blue-1", "red-2", "red-3"]], top: "blue-3", turn: 1 }, page, { Mia: mia });

  link.goSilent();
  await card(mia, "Blue 1").click();
  await expect(seat(mia, "Ann").getByRole("timer")).toBeVisible();
  await expect(discard(page, "Blue 3")).toBeVisible();
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(discard(page, "Blue 1")).toBeVisible();
  expect(link.opened()).toBe(2);
});

test("two tabs are one seat, both live, and both learn of a leave", async ({ page, context, server, newPlayer }) => {
  const mia = await newPlayer();
  const code = await deal(server, { hands: [["blue-skip", "blue-5", "red-7"], 7], top: "blue-3" }, page, { Mia: mia });
  const tab = await context.newPage();
  await tab.goto(tableUrl(code));
  await card(tab, "Blue Skip").click();
  await expect(hand(page)).toHaveCount(2);
  await card(page, "Blue 5").click();
  await expect(discard(tab, "Blue 5")).toBeVisible();

  await leave(tab);
  await expect(page.getByRole("heading", { name: "You left the table" })).toBeVisible();
  await expect(mia.getByRole("heading", { name: "You win: everyone else is out!" })).toBeVisible();
  await expect(mia.getByText("A seat is open")).toBeVisible();

  await button(page, "Sit down again").click();
  await expect(button(page, "Rematch")).toBeVisible();
  await expect(mia.getByText("A seat is open")).toHaveCount(0);
});

test("the host hands a long-offline seat to a bot, and its player gets it back when their link revives", async ({
  page,
  server,
  newPlayer,
}) => {
  const mia = await newPlayer();
  const link = await network(mia);
  await deal(
    server,
    { hands: [7, ["blue-1", "red-2", "red-4"]], top: "blue-3", turn: 1 },
    page,
    { Mia: mia },
    { turn_seconds: null },
  );
  await link.cut();
  await expect(seat(page, "Mia")).toContainText("Offline");
  await expect(button(page, "Let a bot play for Mia")).toHaveCount(0);
  await server.advance(30_000);
  await button(page, "Let a bot play for Mia").click();
  await page.getByRole("dialog").getByRole("button", { name: "Let a bot play" }).click();
  await expect(discard(page, "Blue 1")).toBeVisible();
  link.restore();
  await expect(announcements(mia)).toContainText("Welcome back, Mia! You have your hand again.");
  await expect(hand(mia)).toHaveCount(2);
  await expect(seat(page, "Mia")).not.toContainText(/Offline|bot/);
});
