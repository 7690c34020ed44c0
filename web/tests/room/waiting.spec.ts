import { createRoom, expect, expectAccessible, joinRoom, test } from "../support/fixtures";
import { announcements, button, gather, hand, STILL, seat, TOUCH, tableUrl } from "../table/table.ts";
import { pauseClock } from "./clock";

test.use(STILL);

test("the link alone seats a guest, whose chosen name is remembered", async ({ page, newPlayer }) => {
  const code = await gather(page, {}, { opponents: ["human"] });
  await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
  await expect(button(page, "Start game")).toBeDisabled();
  await expectAccessible(page);

  const guest = await newPlayer(TOUCH);
  await guest.goto(tableUrl(code.toLowerCase()));
  const name = guest.getByLabel("Your name");
  await expect(seat(page, await name.inputValue())).toBeVisible();
  await expect(guest.getByText("Waiting for Ann to start")).toBeVisible();
  await expect(guest.getByRole("img", { name: "QR code" })).toHaveCount(0);

  await name.fill("x".repeat(25));
  await name.press("Enter");
  await expect(name).toHaveAttribute("aria-invalid", "true");
  await expect(name).toHaveAccessibleDescription(/24 characters/);
  await expect(announcements(guest)).toContainText("24");
  await name.fill("José");
  await name.press("Enter");
  await expect(seat(page, "José")).toBeVisible();
  await expect(name).toHaveAttribute("aria-invalid", "false");

  await guest.goto(tableUrl(await createRoom(page, { rules: "wild8", opponents: ["human"] })));
  await expect(name).toHaveValue("José");
});

test("a name that is being typed when the round starts is kept", async ({ page, newPlayer }) => {
  const mia = await newPlayer();
  await gather(page, { Mia: mia });
  await mia.getByLabel("Your name").fill("Amelia");
  await button(page, "Start game").click();
  await expect(seat(page, "Amelia").getByRole("img", { name: /cards$/ })).toBeVisible();
});

test("the Enter that confirms a composition, in Safari's order of events, does not save the name", async ({ page }) => {
  const sent: string[] = [];
  page.on("websocket", (socket) => socket.on("framesent", ({ payload }) => sent.push(String(payload))));
  await gather(page, {}, { opponents: ["human"] });
  const name = page.getByLabel("Your name");
  await name.fill("やま");
  await name.dispatchEvent("compositionend", { data: "やま" });
  await name.dispatchEvent("keydown", { key: "Enter", keyCode: 229, isComposing: false });
  await name.fill("やまだ");
  await name.press("Enter");
  await expect
    .poll(() => sent.filter((frame) => frame.includes("rename")).map((frame) => JSON.parse(frame).name))
    .toEqual(["やまだ"]);
});

test("Copy link gives an address that other devices can open, with or without the clipboard API", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.route("/api/session", async (route) => {
    const session: object = await (await route.fetch()).json();
    await route.fulfill({ json: { ...session, public_url: null, lan_url: "http://192.0.2.7:8080" } });
  });
  const link = `http://192.0.2.7:8080${tableUrl(await gather(page, {}, { opponents: ["human"] }))}`;
  const clipboard = await page.evaluateHandle(() => navigator.clipboard);
  await button(page, "Copy link").click();
  await expect(button(page, "Copied!")).toBeVisible();
  expect(await clipboard.evaluate((board) => board.readText())).toBe(link);

  await clipboard.evaluate((board) => board.writeText("something else"));
  await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await page.getByRole("button", { name: /^Cop/ }).click();
  await expect.poll(() => clipboard.evaluate((board) => board.readText())).toBe(link);
});

test("the host arranges the seats, and a removed guest is told", async ({ page, newPlayer }) => {
  const mia = await newPlayer();
  await gather(page, { Mia: mia });
  await expect(mia.getByRole("button", { name: /Change seat|Add a seat|Start game|^Table/ })).toHaveCount(0);
  await button(page, "Add a seat").click();
  await button(page, "Change seat 3").click();
  await expectAccessible(page);
  await page.getByRole("button", { name: /^Hard bot/ }).click();
  await expect(seat(mia, "Hard bot")).toBeVisible();
  await button(page, "Change seat 3").click();
  await button(page, "Remove this seat").click();
  await expect(seat(mia, "Hard bot")).toHaveCount(0);

  await button(page, "Change seat 2").click();
  await expect(page.getByText("removes Mia from the room for good")).toBeVisible();
  await page.getByRole("button", { name: /^Open seat/ }).click();
  await expect(mia.getByRole("heading", { name: "You can't join this table" })).toBeVisible();
  await expect(button(mia, "Sit down again")).toHaveCount(0);

  // With the seat filled, a stranger would be promised the next one.
  await button(page, "Change seat 2").click();
  await page.getByRole("button", { name: /^Easy bot/ }).click();
  await expect(seat(page, "Easy bot")).toBeVisible();
  await mia.reload();
  await expect(mia.getByRole("heading", { name: "You can't join this table" })).toBeVisible();
});

test("the second half of a double tap on Change removes nobody", async ({ page, newPlayer }) => {
  await page.setViewportSize({ width: 1366, height: 560 });
  await page.clock.install();
  await gather(page, { Mia: await newPlayer() });
  const choice = page.getByRole("button", { name: /^Open seat/ });
  await button(page, "Change seat 2").click();
  const [change, under] = [await button(page, "Change seat 2").boundingBox(), await choice.boundingBox()];
  await button(page, "Cancel").press("Enter");
  if (!change || !under) throw new Error("Both should be on screen");
  const [x, y] = [Math.max(change.x, under.x) + 20, Math.max(change.y, under.y) + 2];
  expect(y).toBeLessThan(Math.min(change.y + change.height, under.y + under.height));

  await pauseClock(page);
  await page.mouse.click(x, y);
  await page.clock.runFor(400);
  await page.mouse.click(x, y);
  await expect(page.getByRole("dialog")).toBeVisible();
  await expect(seat(page, "Mia")).toBeAttached();
});

test("nobody is said to be here while they are offline", async ({ page, newPlayer }) => {
  const mia = await newPlayer();
  const code = await createRoom(page, { rules: "wild8", opponents: ["human"] });
  await joinRoom(mia, code, "Mia");
  await page.goto(tableUrl(code));
  await expect(page.getByText("Mia is offline.")).toBeVisible();
  await mia.goto(tableUrl(code));
  await expect(page.getByText("Everyone's here!")).toBeVisible();
});

test("Start deals to whoever is there, and an answer that is lost shows no refusal", async ({
  relay,
  newPlayer,
  newPerson,
}) => {
  const ann = await newPlayer({ baseURL: relay.url });
  await ann.clock.install();
  const code = await gather(ann, {}, { opponents: ["human", "human", "human"] });
  const mia = await newPerson(code, "Mia");
  await expect(button(ann, "Start game")).toHaveAccessibleDescription("Starting now removes the 2 open seats.");
  relay.loseAnswers();
  await button(ann, "Start game").dblclick();
  await mia.until(({ status, seats }) => status === "playing" && seats.length === 2);
  await ann.clock.runFor(4000);
  await expect(hand(ann).first()).toBeVisible();
  await expect(announcements(ann)).not.toContainText(/round is|went through|offline/i);
});

test("an eleventh person is told that the table is full", async ({ page, newPerson, newPlayer }) => {
  const code = await createRoom(await newPlayer(), { rules: "wild8", opponents: Array(9).fill("human") });
  for (let guest = 1; guest <= 9; guest++) await newPerson(code, `Guest ${guest}`);
  await page.goto(tableUrl(code));
  await expect(page.getByRole("heading", { name: "This table is full" })).toBeVisible();
});
