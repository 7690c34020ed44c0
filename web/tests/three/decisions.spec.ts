import { createRoom, expect, test } from "../support/fixtures";
import { expectDiscardUntouched, expectHarmless } from "../table/moments";
import { button, card, discard, hand, seat, stopClock, tableUrl } from "../table/table";
import { in3d, LIGHT, middleOf, overlapping } from "./three";

test.use({ ...LIGHT, hasTouch: true, serverOptions: { frozenClock: true } });

test("Mayhem's decisions, and a challenge, are made in 3D", async ({ page, server, newPerson }) => {
  const tap = async (name: string) => page.touchscreen.tap(...(await middleOf(card(page, name))));
  await in3d(page);
  const opponents = ["human", "human", "human"] as const;
  const code = await createRoom(page, { rules: "mayhem", opponents: [...opponents], house_rules: { jump_in: true } });
  const [mia, leo, sam] = [await newPerson(code, "Mia"), await newPerson(code, "Leo"), await newPerson(code, "Sam")];
  await server.nextDeal({
    rules: "mayhem",
    hands: [
      ["red-7", "blue-1", "blue-2"],
      ["red-draw4", "red-5", "red-0", "wild-roulette", "yellow-8", "yellow-9"],
      22,
      ["red-1", "red-5", "green-discard-all", "green-1", "green-2", "blue-8", "blue-9"],
    ],
    top: "red-3",
    deck: ["yellow-1", "yellow-2", "yellow-3", "blue-4", "yellow-4", "green-4"],
    turn: 1,
  });
  await page.goto(tableUrl(code));
  await button(page, "Start game").click();
  await expect(page.locator("canvas")).toBeVisible();

  await test.step("a stack knocks Leo out", async () => {
    await expect(seat(page, "Leo").getByRole("meter")).toHaveText("22/25");
    await mia.send({ type: "play", card: "red-draw4" });
    const stack = page.getByRole("img", { name: "Stack of 4 cards" });
    await expect(stack).toBeInViewport({ ratio: 1 });
    expect(await overlapping(stack, discard(page, "Red Draw Four"))).toBe(false);
    await leo.send({ type: "draw" });
    await expect(seat(page, "Leo")).toContainText("Knocked out");
    await expect(stack).toBeHidden();
  });

  await test.step("a swap by keyboard", async () => {
    await sam.send({ type: "play", card: "red-1" });
    await expect(card(page, "Red 7")).toHaveAttribute("data-playable");
    await card(page, "Red 7").press("Enter");
    await expect(page.getByRole("button", { name: /^Swap with/ })).toHaveCount(2);
    await expect(button(page, "Swap with Mia, 5 cards")).toBeFocused();
    await page.keyboard.press("ArrowRight");
    await expect(button(page, "Swap with Sam, 6 cards")).toBeFocused();
    await page.keyboard.press("Enter");
    await expect(hand(page)).toHaveCount(6);
  });

  await test.step("a jump-in on one tap, and a 0", async () => {
    await mia.send({ type: "play", card: "red-5" });
    await expect(card(page, "Red 5")).toHaveAttribute("data-playable");
    await tap("Red 5");
    await mia.until(({ round }) => round?.turn === 1);
    await mia.send({ type: "play", card: "red-0" });
    await expect(hand(page)).toHaveCount(2);
  });

  await test.step("Roulette, and Discard All", async () => {
    await sam.send({ type: "play", card: "wild-roulette" });
    await button(page, "Green").click();
    await expect(hand(page)).toHaveCount(5);
    await mia.send({ type: "play", card: "green-discard-all" });
    await expect(seat(page, "Mia").getByRole("img", { name: "2 cards" })).toBeVisible();
    await expect(discard(page, "Green Discard All")).toBeVisible();
  });

  await test.step("a verdict", async () => {
    const duel = await createRoom(page, { rules: "wild8", opponents: ["human"], house_rules: { challenge: true } });
    const bo = await newPerson(duel, "Bo");
    await server.nextDeal({ hands: [5, ["wild-draw4", "red-1", "red-2"]], top: "red-3", turn: 1 });
    await page.clock.install();
    await page.goto(tableUrl(duel));
    await button(page, "Start game").click();
    await expect(page.locator("canvas")).toBeVisible();
    // A verdict stays for only a few seconds.
    await stopClock(page);
    await bo.send({ type: "play", card: "wild-draw4", color: "blue" });
    await button(page, "Challenge").click();
    await expect(page.locator("[data-part=headline]")).toContainText("Bluff!");
    await expect(seat(page, "Bo").getByRole("img", { name: "6 cards" })).toBeVisible();
    await expectHarmless(page, "verdict");
    await expectDiscardUntouched(page);
  });
});
