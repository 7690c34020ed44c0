import type { Page } from "@playwright/test";
import type { NewRoom, Opponent, Seat } from "../../src/protocol.gen";
import { expect, expectAccessible, joinRoom, test } from "../support/fixtures";
import type { Person } from "../support/person";
import { announcements, button, discard, hand, leave, STILL, seat, tableUrl } from "../table/table.ts";

test.use(STILL);

const standing = (page: Page) => page.getByRole("status").filter({ has: page.getByRole("heading") });
const choice = (page: Page, name: string) =>
  page.getByRole("group", { name: "Is one of these you?" }).getByRole("button", { name, exact: true });

const annsTable = (...opponents: Opponent[]): NewRoom => ({
  rules: "wild8",
  name: "Ann",
  opponents,
  turn_seconds: null,
});

/** The public id of whoever heads the queue, once they ask for `seat`. */
async function asker(host: Person, seat: Seat | null): Promise<string> {
  const { requests } = await host.until((view) => view.requests[0]?.seat === seat);
  return requests[0]?.author ?? "";
}

test("a latecomer watches from the queue, keeps their place on a dead link, and is given a hand", async ({
  server,
  newHost,
  relay,
  newPlayer,
  newWatcher,
}) => {
  await server.nextDeal({ hands: [["blue-1", "red-2", "red-3"], 5], top: "blue-3" });
  const [code, ann] = await newHost(annsTable("easy"));
  const bo = await newWatcher(code, "Bo");
  const zoe = await newPlayer({ baseURL: relay.url });
  await zoe.goto(tableUrl(code));
  await expect(standing(zoe)).toContainText("You're 2nd in the queue.");
  await expect(discard(zoe, "Blue 3")).toBeVisible();
  await expect(zoe.getByRole("button", { name: /Chat/ })).toHaveCount(0);
  await expectAccessible(zoe);
  await ann.send({ type: "react", emoji: "🎉" });
  await expect(announcements(zoe)).toContainText(/Ann react/);

  await newWatcher(code, "Cy");
  bo.disconnect();
  await expect(standing(zoe)).toContainText("You're first in the queue.");
  relay.goDead();
  await zoe.getByLabel("Your name").fill("Zoe");
  await zoe.getByLabel("Your name").press("Enter");
  await ann.until((view) => view.requests.map(({ name }) => name).join() === "Zoe,Cy");

  const sameDocument = await zoe.evaluateHandle(() => document);
  await ann.send({ type: "give_seat", author: await asker(ann, null), seat: 1 });
  await expect(hand(zoe)).toHaveCount(5);
  await expect(announcements(zoe)).toContainText("You're in, Zoe! These cards are yours now.");
  expect(await sameDocument.evaluate((before) => before === document)).toBe(true);
});

test("a player takes their hand to another device, and the first is told and only watches", async ({
  page,
  server,
  newHost,
  newPlayer,
  newPerson,
}) => {
  await server.nextDeal({ hands: [7, 5, 6], top: "blue-3" });
  const [code, ann] = await newHost(annsTable("human", "human"));
  const phone = await newPlayer();
  await joinRoom(phone, code, "Mia");
  await phone.goto(tableUrl(code));
  const leo = await newPerson(code, "Leo");
  await ann.send({ type: "start" });
  await expect(hand(phone)).toHaveCount(5);
  await phone.goto("about:blank");
  leo.disconnect();

  await page.goto(tableUrl(code));
  await choice(page, "Leo").click();
  await expect(standing(page)).toContainText("You asked for Leo's seat");
  await button(page, "That's not me").click();
  await choice(page, "Mia").click();
  await expect(standing(page)).toContainText("The host, Ann, must confirm");
  await page.reload();
  await expect(standing(page)).toContainText("You asked for Mia's seat");
  await server.advance(30_000);
  await ann.send({ type: "give_seat", author: await asker(ann, 1), seat: 1 });
  await expect(hand(page)).toHaveCount(5);
  await expect(announcements(page)).toContainText("Welcome back, Mia!");

  await phone.goto(tableUrl(code));
  await expect(phone.getByRole("heading", { name: "Your seat was given away" })).toBeVisible();
  await button(phone, "Watch the table").click();
  await expect(standing(phone)).toContainText("You haven't asked for a seat.");
  await ann.until((view) => view.watchers === 1 && view.requests.length === 0);
  await button(phone, "Ask for a seat").click();
  await expect(standing(phone)).toContainText("You're first in the queue.");
});

test("a guest who is seated twice, with a chat app still connected, ends with one seat", async ({
  page,
  newHost,
  newPerson,
}) => {
  const [code, ann] = await newHost(annsTable("human", "human"));
  const chatApp = await newPerson(code, "Mia");
  await page.goto(tableUrl(code));
  await button(page, "Already joined in another app or browser?").click();
  await expectAccessible(page);
  await choice(page, "Mia").click();
  await expect(standing(page)).toContainText("Close the game in the other app or browser");
  chatApp.disconnect();
  await expect(standing(page)).toContainText("The host, Ann, must confirm.");

  await ann.send({ type: "give_seat", author: await asker(ann, 1), seat: 1 });
  await expect(announcements(page)).toContainText("Welcome back, Mia! You have your seat again.");
  await ann.until((view) => view.seats.map(({ name }) => name).join() === "Ann,Mia,");
  await expect(page.getByText(/one of these you|Already joined/)).toHaveCount(0);

  await leave(page);
  await page.reload();
  await expect(page.getByRole("heading", { name: "You left the table" })).toBeVisible();
});

test("a closed table is waited for outside, and somebody turned away is promised nothing", async ({
  page,
  newHost,
}) => {
  const [code, ann] = await newHost(annsTable("easy"));
  await page.goto(tableUrl(code));
  await expect(standing(page)).toContainText("in the queue");
  await ann.send({ type: "set_table", watchable: false });
  await expect(page.getByText("closed to watchers")).toBeVisible();
  await ann.send({ type: "set_table", watchable: true });
  await expect(seat(page, "Ann")).toBeVisible();

  await ann.send({ type: "turn_away", author: await asker(ann, null) });
  await expect(page.getByRole("heading", { name: "You can't join this table" })).toBeVisible();
  await expect(page.getByRole("main").getByRole("button")).toHaveCount(0);
});

test("home offers this browser's live tables without moving anything, and drops the others", async ({
  page,
  newHost,
  watchdog,
}) => {
  watchdog.allow(/status of 404/);
  const play = page.getByRole("link", { name: "Play against bots" });
  await page.goto("/");
  await page.evaluate(() => document.fonts.ready);
  const atFirst = await play.boundingBox();
  const [code] = await newHost(annsTable("human", "easy"));
  await page.goto(tableUrl(code));
  await expect(page.getByLabel("Your name")).toBeVisible();
  await page.evaluate(() => {
    localStorage.setItem("wild8.tables", `code=ZZZZZZ&author=p1\n${localStorage.getItem("wild8.tables")}`);
  });

  await page.goto("/");
  const tables = page.getByRole("list", { name: "Your tables" }).getByRole("listitem");
  await expect(tables).toHaveText([new RegExp(`${code}With Ann and a bot`)]);
  expect(await play.boundingBox()).toEqual(atFirst);
  await expectAccessible(page);
  await tables.getByRole("link", { name: "Continue" }).click();
  await leave(page);
  await expect.poll(() => page.evaluate(() => localStorage.getItem("wild8.tables"))).toBeNull();
});
