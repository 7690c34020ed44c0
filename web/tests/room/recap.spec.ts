import type { Page } from "@playwright/test";
import { expect, expectAccessible, joinRoom, test } from "../support/fixtures";
import { announcements, button, card, deal, hand, leave, STILL, seat, TOUCH, tableUrl } from "../table/table.ts";
import { pauseClock } from "./clock";

test.use(STILL);

const standings = (page: Page) => page.getByRole("list", { name: "Standings" }).getByRole("listitem");

test("the recap keeps a tally, and a rematch deals once everyone is ready", async ({ page, server, newPlayer }) => {
  const mia = await newPlayer(TOUCH);
  await deal(server, { hands: [["blue-1"], 2], top: "blue-3" }, page, { Mia: mia });
  await card(page, "Blue 1").click();
  await expect(page.getByRole("heading", { name: "You win!" })).toBeVisible();
  await expect(mia.getByRole("heading", { name: "Ann wins!" })).toBeVisible();
  const rows = mia.getByRole("list", { name: "Standings" }).getByRole("listitem");
  await expect(rows).toHaveText([/Ann.*1 card well played/, /Mia \(you\).*So close.*2 cards left/]);
  await expect(rows.first().getByRole("img", { name: "1 win" })).toBeVisible();

  await button(page, "Rematch").click();
  await expect(page.getByText("Waiting for Mia…")).toBeVisible();
  await expect(rows.first().getByRole("img", { name: "Ready" })).toBeVisible();
  await expect(rows.last().getByRole("img", { name: "Ready" })).toHaveCount(0);
  await expectAccessible(mia);
  await button(mia, "Seats and invite").tap();
  await expect(mia.getByLabel("Your name")).toHaveValue("Mia");
  await button(mia, "Results").tap();

  await button(mia, "Rematch").tap();
  await expect(hand(page)).toHaveCount(7);
  await expect(seat(mia, "Ann").getByRole("img", { name: "1 win" })).toBeVisible();
});

test("a round lost on the clock says so for as long as the recap shows", async ({ page, server, newPlayer }) => {
  const mia = await newPlayer();
  await deal(server, { hands: [["blue-1", "red-2", "red-3"], 7], top: "blue-3", turn: 1 }, page, { Mia: mia });
  await server.advance(31_000);
  await expect(page).toHaveTitle(/Your turn/);
  await card(page, "Blue 1").click();
  await expect(mia).toHaveTitle(/Your turn/);
  await server.advance(31_000);

  await expect(page.getByRole("region", { name: "You win: everyone else is out!" })).toContainText(
    "Mia ran out of time twice.",
  );
  await mia.reload();
  await expect(mia.getByRole("region", { name: "Ann wins: everyone else is out!" })).toContainText(
    "You ran out of time twice.",
  );
  await expect(standings(mia).last()).toContainText("Out this round");
});

test("a latecomer with the name of a winner who left has a row of their own, and has not won", async ({
  page,
  server,
  newPlayer,
}) => {
  const [sam, late] = [await newPlayer(), await newPlayer()];
  const code = await deal(server, { hands: [7, ["blue-1"]], top: "blue-3", turn: 1 }, page, { Sam: sam });
  await card(sam, "Blue 1").click();
  await expect(sam.getByRole("heading", { name: "You win!" })).toBeVisible();
  await leave(sam);
  await joinRoom(late, code, "Sam");
  await late.goto(tableUrl(code));
  await expect(late.getByRole("heading", { name: /^Sam #\w{4} wins!$/ })).toBeVisible();
  await expect(standings(late)).toHaveText([/Sam #\w{4}.*Left/, /Ann/, /Sam #\w{4} \(you\).*Just sat down/]);
});

test("a double tap on Rematch over a slow link asks once, and shows no refusal", async ({
  server,
  relay,
  newPlayer,
}) => {
  const page = await newPlayer({ baseURL: relay.url });
  await deal(server, { hands: [["blue-1"], 7], top: "blue-3" }, page, {}, { opponents: ["easy"] });
  await card(page, "Blue 1").click();
  await server.nextDeal({ hands: [7, 7], top: "blue-3", turn: 0 });
  await expect(button(page, "Rematch")).toBeEnabled();
  relay.hold();
  await button(page, "Rematch").click();
  await button(page, "Rematch").click();
  relay.release();
  await expect(hand(page)).toHaveCount(7);
  // Commands are answered in order, so any refusal has come by the time that this one shows.
  await button(page, "React").click();
  await button(page, "Party").click();
  await expect(announcements(page)).toContainText("You reacted");
  await expect(announcements(page)).not.toContainText("A round is being played");
});

test("someone still pressing Enter when the recap comes does not start a rematch", async ({ page, server }) => {
  await page.clock.install();
  const code = await deal(server, { hands: [["blue-1"], 7], top: "blue-3" }, page, {}, { opponents: ["easy"] });
  await card(page, "Blue 1").focus();
  await pauseClock(page);
  await page.keyboard.press("Enter");
  await expect(announcements(page)).toContainText("You win!");
  for (let press = 1; press <= 6; press++) {
    await page.clock.runFor(400);
    if (press >= 4) await expect(button(page, "Rematch")).toBeFocused();
    await page.keyboard.press("Enter");
  }
  expect(await (await page.request.get(`/api/rooms/${code}`)).json()).toMatchObject({ status: "finished" });

  await page.clock.runFor(1000);
  await page.keyboard.press("Enter");
  await expect(hand(page)).toHaveCount(7);
});

test("namesakes are told apart in the same way at their seats, in the story, in chat and at the recap", async ({
  page,
  server,
  newPlayer,
}) => {
  const [sam, other, you] = [await newPlayer(), await newPlayer(), await newPlayer()];
  await deal(server, { hands: [7, 7, ["blue-2"], 7], top: "blue-3", turn: 2 }, page, {
    SAM: other,
    Sam: sam,
    You: you,
  });
  const tagOf = async (player: Page) =>
    `#${(await (await player.request.post("/api/session")).json()).author.slice(-4)}`;
  const [samTag, youTag] = [await tagOf(sam), await tagOf(you)];
  await expect(seat(page, samTag)).toContainText("Sam");
  await expect(seat(page, youTag)).toContainText("You");
  for (const player of [sam, you]) {
    await player.getByRole("textbox", { name: "Message the room" }).fill("hello");
    await player.keyboard.press("Enter");
  }
  for (const name of [`Sam ${samTag}`, `You ${youTag}`]) await expect(button(page, `Mute ${name}`)).toBeVisible();

  await card(sam, "Blue 2").click();
  await expect(page.getByRole("list", { name: "History" })).toContainText(`Sam ${samTag} played Blue 2.`);
  await expect(page.getByRole("heading", { name: `Sam ${samTag} wins!` })).toBeVisible();
  await expect(standings(page).filter({ hasText: `You ${youTag}` })).toHaveCount(1);
});

test("markup in a name stays text everywhere", async ({ page, server, newPlayer }) => {
  const name = "<h1>x</h1>";
  const guest = await newPlayer();
  await deal(server, { hands: [7, ["blue-1"]], top: "blue-3", turn: 1 }, page, { [name]: guest });
  await expect(seat(page, name)).toBeVisible();
  await card(guest, "Blue 1").click();
  await expect(page.getByRole("list", { name: "History" })).toContainText(`${name} played Blue 1.`);
  await expect(page.getByRole("heading", { name: `${name} wins!` })).toBeVisible();
  await expect(page.locator("h1")).toHaveCount(1);
});
