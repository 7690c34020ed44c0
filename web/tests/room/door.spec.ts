import { createRoom, expect, expectAccessible, test } from "../support/fixtures";
import {
  announcements,
  button,
  card,
  deal,
  gather,
  hand,
  leave,
  narration,
  STILL,
  seat,
  tableUrl,
} from "../table/table.ts";

test.use(STILL);

test("full, started and unknown rooms say so, and a latecomer gets the next seat", async ({
  page,
  newPlayer,
  watchdog,
}) => {
  watchdog.allow(/404/);
  const [mia, late] = [await newPlayer(), await newPlayer()];
  await late.goto(tableUrl("ZZZZZZ"));
  await expect(late.getByRole("heading", { name: "We can't find that room" })).toBeVisible();
  await expectAccessible(late);

  await late.goto(tableUrl(await gather(page, { Mia: mia })));
  await expect(late.getByRole("heading", { name: "This table is full" })).toBeVisible();
  await expect(seat(late, "Mia")).toBeVisible();
  await expect(page.getByRole("img", { name: /QR/ })).toBeVisible();
  await expect(late.getByRole("img", { name: /QR/ })).toHaveCount(0);
  await expectAccessible(late);
  await button(page, "Start game").click();
  await expect(late.getByRole("heading", { name: "in the middle of a round" })).toBeVisible();

  await leave(mia);
  await button(late, "Rematch").click();
  await button(page, "Rematch").click();
  await expect(hand(late)).toHaveCount(7);
});

test("leaving asks first, and a bot takes over at a table of three", async ({ page, server, newPlayer }) => {
  const [mia, leo] = [await newPlayer(), await newPlayer()];
  await deal(server, { hands: [7, 5, 7], top: "blue-3" }, page, { Mia: mia, Leo: leo });
  await button(mia, "Leave").click();
  await expect(mia.getByRole("dialog")).toContainText("A bot will take over your cards.");
  await expectAccessible(mia);
  await button(mia, "Stay").click();
  await expect(hand(mia)).toHaveCount(5);

  await leave(mia);
  await expect(narration(page)).toContainText("A bot now plays for Mia.");
  await expect(seat(page, "Medium bot").getByRole("img", { name: "5 cards" })).toBeVisible();
});

test("a link that ends in a full stop seats the guest", async ({ page, newPlayer }) => {
  const code = await createRoom(await newPlayer(), { rules: "wild8", opponents: ["human"] });
  await page.goto(`${tableUrl(code)}.`);
  await expect(page.getByRole("region", { name: "Invite your table" })).toContainText(code);
});

test("a link whose code was misread says which character cannot be right", async ({ page, watchdog }) => {
  watchdog.allow(/status of 40[04]/);
  await page.goto(tableUrl("K7XQ0M"));
  await expect(page.getByText(/never has 0, O, 1, I or L.*Check the 0/)).toBeVisible();
});

test("a page takes a seat only once it is seen", async ({ page, newPlayer }) => {
  const code = await createRoom(await newPlayer(), { rules: "wild8", opponents: ["human"] });
  await page.addInitScript(() =>
    Object.defineProperty(document, "visibilityState", { value: "hidden", configurable: true }),
  );
  const joins: string[] = [];
  page.on("request", (request) => request.url().endsWith("/join") && joins.push(request.url()));
  const looked = page.waitForResponse(`/api/rooms/${code}`);
  await page.goto(tableUrl(code));
  await (await looked).finished();
  // A page that meant to join has asked by the time that this is answered.
  await page.evaluate(() => fetch("/healthz").then((response) => response.status));
  expect(joins).toEqual([]);

  await page.evaluate(() => {
    Reflect.deleteProperty(document, "visibilityState");
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await expect(page.getByLabel("Your name")).toBeVisible();
});

test("giving an absent player's hand to a bot is confirmed, and the question lapses if they return", async ({
  page,
  server,
  newPlayer,
}) => {
  const [mia, leo] = [await newPlayer(), await newPlayer()];
  const code = await deal(
    server,
    { hands: [7, 5, 7], top: "blue-3" },
    page,
    { Mia: mia, Leo: leo },
    { turn_seconds: null },
  );
  const question = page.getByRole("dialog", { name: "Let a bot play for Mia?" });
  async function loseMia() {
    await mia.goto("about:blank");
    await expect(seat(page, "Mia")).toContainText("Offline");
    await server.advance(31_000);
    await button(page, "Let a bot play for Mia").click();
    await expect(question).toBeVisible();
  }

  await loseMia();
  await expectAccessible(page);
  await mia.goto(tableUrl(code));
  await expect(question).toBeHidden();
  await expect(hand(mia)).toHaveCount(5);

  await loseMia();
  await question.getByRole("button", { name: "Let a bot play" }).click();
  await expect(seat(page, "Kept for Mia").getByRole("img", { name: "5 cards" })).toBeVisible();
});

test("a player who is out of the round has no hand to give to a bot", async ({ page, server, newPlayer }) => {
  const [mia, leo] = [await newPlayer(), await newPlayer()];
  await deal(
    server,
    { hands: [["blue-skip", "red-2", "red-3"], 5, 7], top: "blue-3", turn: 1, direction: -1, deck: ["red-5", "red-6"] },
    page,
    { Mia: mia, Leo: leo },
  );
  await mia.goto("about:blank");
  await expect(seat(page, "Mia")).toContainText("Offline");
  await server.advance(31_000);
  await expect(button(page, "Let a bot play for Mia")).toBeVisible();
  await card(page, "Blue Skip").click();
  await expect(seat(page, "Mia").locator("[aria-current=true]")).toBeVisible();
  await server.advance(31_000);
  await expect(announcements(page)).toContainText("Mia is out of this round");
  await expect(button(page, "Let a bot play for Mia")).toHaveCount(0);
});

test("a guest keeps their table when a part that it can do without fails to arrive", async ({
  page,
  newHost,
  watchdog,
}) => {
  watchdog.allow(/ERR_FAILED/);
  const [code, ann] = await newHost({ rules: "wild8", name: "Ann", opponents: ["human"] });
  await page.route(/SecondSeat.*\.js/, (route) => route.abort());
  const lost = page.waitForEvent("requestfailed");
  await page.goto(tableUrl(code));
  await lost;
  await ann.send({ type: "start" });
  await expect(hand(page)).toHaveCount(7);
});

test("an invite link takes its seat while the table's code is on its way, and misses nothing", async ({
  page,
  newHost,
}) => {
  const [code, host] = await newHost({ rules: "wild8", opponents: ["human"] });
  let sockets = 0;
  page.on("websocket", () => sockets++);
  const dealt = host.until(({ seats }) => !!seats[1]?.connected).then(() => host.send({ type: "start" }));
  await page.route(/assets\/room-.*\.js$/, (route) => dealt.then(() => route.continue()));
  await page.goto(tableUrl(code), { waitUntil: "commit" });
  await expect(hand(page).first()).toBeVisible();
  expect(sockets).toBe(1);
});
