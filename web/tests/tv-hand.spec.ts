import type { Page } from "@playwright/test";
import { createRoom, expect, expectAccessible, test } from "./support/fixtures";
import { button, card, discard, hand, STILL, TOUCH, tableUrl } from "./table/table";

test.use({ ...STILL, ...TOUCH });

const players = (page: Page) => page.getByRole("list", { name: "Players" });
const widthOf = async (page: Page) => (await hand(page).last().boundingBox())?.width ?? 0;

test("a phone is offered its hand alone once a TV watches, and makes every decision there", async ({
  page,
  server,
  newPerson,
  newWatcher,
}) => {
  const house_rules = { challenge: true, seven_zero: true, jump_in: true };
  const code = await createRoom(page, { rules: "wild8", name: "Ann", opponents: ["human", "human"], house_rules });
  const [mia, leo] = [await newPerson(code, "Mia"), await newPerson(code, "Leo")];
  await server.nextDeal({
    top: "red-3",
    turn: 2,
    hands: [
      ["red-7", "blue-1", "blue-2"],
      ["red-5", "red-5", "green-2"],
      ["wild-draw4", "red-1"],
    ],
  });
  await page.goto(tableUrl(code));
  await button(page, "Start game").tap();
  await newWatcher(code, "Zoe");
  await expect(page.getByText(/Zoe/).first()).toBeAttached();
  await expect(button(page, "Hand only")).toBeHidden();
  const usual = await widthOf(page);

  await newWatcher(code);
  await button(page, "Hand only").tap();
  await page.reload();
  await expect(discard(page, "Red 3")).toBeVisible();
  await expect(page.getByRole("img", { name: /^Colour: red/ })).toBeVisible();
  await expect(page.getByText("Leo's turn", { exact: true })).toBeVisible();
  await expect(players(page)).toBeHidden();
  await expect.poll(() => widthOf(page)).toBeGreaterThan(usual * 1.5);

  await leo.send({ type: "play", card: "wild-draw4", color: "red" });
  await server.advance(6000);
  await expect(button(page, "Catch Leo!")).toBeVisible();
  await expectAccessible(page);
  await button(page, "Catch Leo!").tap();
  await leo.until(({ round }) => round?.hand.length === 3);
  await button(page, "Challenge").tap();
  await leo.until(({ round }) => round?.hand.length === 7);
  // Leo may hear of it first, and until the page does it takes no move.
  await expect(page.getByText("Leo was bluffing!").first()).toBeAttached();

  await card(page, "Red 7").press("Enter");
  await expect(players(page).getByRole("button")).toHaveCount(2);
  await expectAccessible(page);
  await button(page, "Swap with Mia, 3 cards").tap();
  await expect(card(page, "Green 2")).toBeVisible();
  await mia.send({ type: "draw" });
  await mia.attempt({ type: "pass" });
  await leo.send({ type: "play", card: "red-1" });
  await expect(discard(page, "Red 1")).toBeVisible();
  await card(page, "Red 5").press("Enter");
  await expect(page.getByText("Jump in!", { exact: true })).toBeVisible();
  await card(page, "Red 5").tap();
  await expect(hand(page)).toHaveCount(1);

  await button(page, "Full table").tap();
  await expect(players(page).getByRole("listitem")).toHaveCount(2);
});

test("with no TV the hand alone is among the settings, and holds a Roulette's cards on a small phone", async ({
  page,
  server,
  newPerson,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const code = await createRoom(page, { rules: "mayhem", name: "Ann", opponents: ["human"] });
  const mia = await newPerson(code, "Mia");
  await server.nextDeal({
    rules: "mayhem",
    top: "red-3",
    turn: 1,
    deck: ["red-1", "blue-1"],
    hands: [22, ["wild-roulette", "red-2", "red-4"]],
  });
  await page.goto(tableUrl(code));
  await button(page, "Start game").tap();
  await button(page, "Rules").tap();
  await page.getByRole("checkbox", { name: /Show only my hand/ }).check();
  await button(page, "Close").tap();

  await mia.send({ type: "play", card: "wild-roulette" });
  await button(page, "Blue").tap();
  await expect(button(page, "Full table")).toBeVisible();
  await expect(hand(page)).toHaveCount(24);
  for (const held of await hand(page).all()) {
    await expect(held).toBeInViewport({ ratio: 1 });
    const { width = 0, height = 0 } = (await held.boundingBox()) ?? {};
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
  }
});
