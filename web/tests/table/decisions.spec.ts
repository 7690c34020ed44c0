import type { Locator, Page } from "@playwright/test";
import type { HouseRules } from "../../src/protocol.gen";
import { test as base, createRoom, expect, expectAccessible } from "../support/fixtures";
import type { Person } from "../support/person";
import type { Deal } from "../support/server";
import {
  announcements,
  button,
  card,
  commandsSent,
  discard,
  hand,
  middleOf,
  narration,
  STILL,
  seat,
  stopClock,
  TOUCH,
  tableUrl,
} from "./table.ts";

/** Ann's page at a dealt table. At a table of two, Leo is Mia again. */
type SitDown = (deal: Deal, house_rules?: Partial<HouseRules>) => Promise<{ mia: Person; leo: Person }>;

const test = base.extend<{ sitDown: SitDown }>({
  sitDown: ({ page, server, newPerson }, use) =>
    use(async (deal, house_rules) => {
      await server.nextDeal(deal);
      const opponents = deal.hands.slice(1).map(() => "human" as const);
      const code = await createRoom(page, { rules: deal.rules ?? "wild8", name: "Ann", opponents, house_rules });
      const mia = await newPerson(code, "Mia");
      const leo = opponents.length > 1 ? await newPerson(code, "Leo") : mia;
      await page.goto(tableUrl(code));
      await button(page, "Start game").press("Enter");
      await expect(hand(page).first()).toBeVisible();
      return { mia, leo };
    }),
});

test.use(STILL);

const heard = (page: Page) => announcements(page).locator("p").last();
const stack = (page: Page, count: number) => page.getByRole("img", { name: `Stack of ${count} cards` });
const headline = (page: Page) => page.locator("[data-part=headline]");
const swapWith = (page: Page, name: string) => page.getByRole("button", { name: `Swap with ${name}` });

type Input = {
  /** Plays a card, or opens the picker for a wild. */
  play(card: Locator): Promise<void>;
  /** Presses a control once, or its key. */
  press(control: Locator, key: string): Promise<void>;
};

const touch: Input = {
  async play(card) {
    await card.tap();
    if ((await card.getAttribute("aria-label"))?.startsWith("Wild Draw")) return;
    await expect(narration(card.page())).toHaveText("Tap again to play it");
    await card.tap();
  },
  press: (control) => control.tap(),
};

const keyboard: Input = {
  async play(card) {
    await expect(card).toHaveAttribute("data-playable");
    await keyboard.press(card, "Enter");
  },
  async press(control, key) {
    const { keyboard } = control.page();
    await expect(control).toBeVisible();
    if (key === "Enter") {
      const arrive = async () => {
        await keyboard.press("ArrowDown");
        return control.evaluate((element) => element === document.activeElement);
      };
      await expect.poll(arrive, { intervals: [0] }).toBe(true);
    }
    await keyboard.press(key);
  },
};

for (const [name, { play, press }, options] of [
  ["touch", touch, TOUCH],
  ["keyboard", keyboard, {}],
] as const) {
  test.describe(`by ${name}`, () => {
    test.use(options);

    test("a stack is taken, a +4 meets both verdicts, and another is answered", async ({ page, sitDown }) => {
      const { mia } = await sitDown(
        {
          hands: [
            ["red-draw2", "green-1", "green-2", "wild-draw4"],
            ["blue-draw2", "wild-draw4", "wild-draw4", "wild-draw4", "blue-1"],
          ],
          top: "red-3",
          deck: ["red-1", "red-2", "red-4", "red-5", "yellow-1", "yellow-2", "yellow-3", "yellow-4"],
        },
        { stacking: "same", challenge: true },
      );
      await play(card(page, "Red Draw Two"));
      await expect(stack(page, 2)).toHaveText("+2");
      await mia.send({ type: "play", card: "blue-draw2" });
      await expect(heard(page)).toContainText("Press D to take 4.");
      await press(button(page, "Take 4"), "d");
      await expect(hand(page)).toHaveCount(7);
      await expect(stack(page, 4)).toBeHidden();

      await mia.send({ type: "play", card: "wild-draw4", color: "green" });
      await expect(narration(page)).toContainText("Did Mia hold blue?");
      await expect(button(page, "Take 4")).toBeVisible();
      if (name === "touch") await expectAccessible(page);
      await press(button(page, "Challenge"), "b");
      await expect(headline(page)).toHaveText("Bluff!Mia draws 4 cards");
      await play(card(page, "Green 1"));
      await mia.until(({ round }) => round?.turn === 1);
      await mia.send({ type: "play", card: "wild-draw4", color: "red" });
      await press(button(page, "Challenge"), "b");
      await expect(headline(page)).toContainText("No bluff!");
      await expect(hand(page)).toHaveCount(12);

      await mia.send({ type: "play", card: "wild-draw4", color: "red" });
      await expect(button(page, "Challenge")).toBeVisible();
      await play(card(page, "Wild Draw Four"));
      await press(button(page, "Blue"), "4");
      await expect(stack(page, 8)).toBeVisible();
      await expect(button(page, "Challenge")).toBeHidden();
    });

    test("hands are swapped and passed on, and a twin jumps in", async ({ page, sitDown }) => {
      const { mia, leo } = await sitDown(
        {
          hands: [
            ["red-7", "red-0", "blue-1", "blue-2"],
            ["red-5", "green-1", "green-2"],
            ["red-5", "yellow-1", "yellow-2", "yellow-3", "yellow-4"],
          ],
          top: "red-3",
          deck: ["blue-9"],
        },
        { seven_zero: true, jump_in: true, auto_uno: true },
      );
      await expect(button(page, "UNO!")).toHaveCount(0);
      await play(card(page, "Red 7"));
      await expect(heard(page)).toContainText("Swap hands: Mia has 3 cards, Leo has 5 cards.");
      await expect(swapWith(page, "Mia")).toBeFocused();
      await press(swapWith(page, "Leo"), "Enter");
      await expect(hand(page)).toHaveCount(5);

      await mia.send({ type: "play", card: "red-5" });
      await expect(heard(page)).toContainText("Press J to jump in with Red 5.");
      await press(card(page, "Red 5"), "j");
      await expect(narration(page)).toContainText("You jumped in!");
      await mia.send({ type: "draw" });
      await leo.send({ type: "play", card: "red-0" });
      await expect(heard(page)).toContainText("you have Leo's. You hold Blue 1 and Blue 2.");
      await expect(hand(page)).toHaveCount(2);
    });

    test("a Roulette fills the hand, and a +10 knocks its holder out", async ({ page, sitDown }) => {
      const { mia, leo } = await sitDown({
        rules: "mayhem",
        hands: [15, ["green-1", "red-0", "blue-1", "blue-2"], ["wild-roulette", "wild-draw10", "red-1", "red-2"]],
        top: "red-3",
        turn: 2,
        deck: ["yellow-1", "blue-3", "green-9"],
      });
      await leo.send({ type: "play", card: "wild-roulette" });
      await expect(narration(page)).toContainText("Roulette! Name a colour");
      await page.keyboard.press("Escape");
      await expect(button(page, "Cancel")).toHaveCount(0);
      await press(button(page, "Green"), "3");
      await expect(hand(page)).toHaveCount(18);
      await expect(heard(page)).toContainText("Careful: you hold 18, and 25 knocks you out.");

      await mia.send({ type: "play", card: "green-1" });
      await leo.send({ type: "play", card: "wild-draw10", color: "red" });
      await press(button(page, "Take 10"), "d");
      await expect(headline(page)).toContainText("Knocked out!");
      await expect(page.getByText("You reached 25 cards, so you're knocked out.")).toBeVisible();
      await mia.send({ type: "play", card: "red-0" });
      await expect(discard(page, "Red 0")).toBeVisible();
      await expect(hand(page)).toHaveCount(0);
    });
  });
}

test.describe("on a phone", () => {
  test.use(TOUCH);

  test("a jump-in closes the picker, and the tap for a colour does not draw", async ({ page, sitDown }) => {
    const sent = commandsSent(page);
    await page.clock.install();
    const { leo } = await sitDown(
      { hands: [["wild", "blue-1", "blue-2"], 3, ["red-8", "red-8", "green-1", "green-2"]], top: "red-3", turn: 2 },
      { jump_in: true },
    );
    await leo.send({ type: "play", card: "red-8" });
    await expect(button(page, "Draw")).toBeVisible();
    const { x, y } = await middleOf(button(page, "Draw"));
    await card(page, "Wild").tap();
    await expect(button(page, "Blue")).toBeVisible();
    await stopClock(page);
    await leo.send({ type: "play", card: "red-8" });
    await expect(button(page, "Blue")).toBeHidden();
    await expect(seat(page, "Leo")).toContainText("Jump in!");
    await page.touchscreen.tap(x, y);
    await expect(narration(page)).toHaveText("Leo jumped in, so nothing was played");
    expect(sent).toEqual(["start"]);
  });
});

test("a forced card has no Keep, and a Roulette does not interrupt a chat line", async ({ page, sitDown }) => {
  const { mia } = await sitDown({
    rules: "mayhem",
    hands: [
      ["blue-1", "blue-2"],
      ["wild-roulette", "green-1", "green-2"],
    ],
    top: "red-3",
    deck: ["red-4"],
  });
  await page.keyboard.press("d");
  await expect(button(page, "Play")).toBeVisible();
  await expect(button(page, "Keep")).toHaveCount(0);
  await expect(card(page, "Red 4")).toBeFocused();
  await page.keyboard.press("Enter");
  await mia.until(({ round }) => round?.turn === 1);

  await page.getByRole("textbox").fill("good ga");
  await mia.send({ type: "play", card: "wild-roulette" });
  await expect(button(page, "Red")).toBeVisible();
  await expect(page.getByRole("textbox")).toBeFocused();
  await page.keyboard.press("Escape");
  await page.keyboard.press("ArrowRight");
  await expect(button(page, "Red")).toBeFocused();
});
