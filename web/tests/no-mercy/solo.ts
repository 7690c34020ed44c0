import type { Locator, Page } from "@playwright/test";
import { test as base, expect } from "../support/fixtures";
import type { Deal } from "../support/server";
import { LIGHT } from "../three/three";

declare global {
  interface Window {
    /** Every message that has been on the screen, since messages pass. */
    messagesSeen: string[];
  }
}

function recordMessages(): void {
  window.messagesSeen = [];
  new MutationObserver(() => {
    const message = document.querySelector("[data-part=message]")?.textContent?.trim();
    if (message && message !== window.messagesSeen.at(-1)) window.messagesSeen.push(message);
  }).observe(document, { subtree: true, childList: true, characterData: true });
}

const UNO_DUE = "[aria-keyshortcuts=U][data-urgent]";

type Chance = "over" | "color" | "uno" | "play" | "draw";

const SIGNS: [Chance, string][] = [
  ["over", "[data-part=panel]"],
  ["color", "[data-anchor=picker] button:not([aria-disabled])"],
  ["uno", UNO_DUE],
  ["play", "[data-anchor=hand] [aria-disabled=false]"],
  ["draw", "[aria-keyshortcuts=D][data-urgent]"],
];

/** The No Mercy page, as its player meets it. */
export class Solo {
  readonly cards: Locator;
  readonly playable: Locator;
  readonly score: Locator;
  readonly stack: Locator;
  readonly activeColor: Locator;
  readonly picker: Locator;
  readonly log: Locator;

  constructor(readonly page: Page) {
    const hand = page.getByRole("list", { name: "Your hand" });
    this.cards = hand.getByRole("button");
    this.playable = hand.getByRole("button", { disabled: false });
    this.score = page.locator("[data-part=score]");
    this.stack = page.locator("[data-part=stack]");
    this.activeColor = page.getByRole("img", { name: /^Colour: / });
    this.picker = page.getByRole("group", { name: "Choose a colour" });
    this.log = page.getByRole("log");
  }

  /** Opens the page and waits for the deal. */
  async open(): Promise<void> {
    await this.page.goto("/no-mercy");
    await expect(this.log).toContainText("is on top");
    await expect(this.cards.first()).toBeAttached();
  }

  button(name: string): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  names(): Promise<(string | null)[]> {
    return this.cards.evaluateAll((cards) => cards.map((card) => card.ariaLabel));
  }

  /** A card's hidden button only tells where the card is; the click lands on the table under it. */
  async pointOf(card: string | Locator): Promise<[number, number]> {
    const box = await (typeof card === "string" ? this.button(card) : card).first().boundingBox();
    if (!box) throw new Error(`${card} is not on the table`);
    return [box.x + box.width / 2, box.y + box.height / 2];
  }

  async click(card: string | Locator): Promise<void> {
    await this.page.mouse.click(...(await this.pointOf(card)));
  }

  async expectMessage(message: string): Promise<void> {
    await expect.poll(() => this.page.evaluate(() => window.messagesSeen)).toContain(message);
  }

  /** Waits until the page asks for something, and says where to click for it. */
  async nextChance(): Promise<{ chance: Chance; x: number; y: number }> {
    const find = (signs: typeof SIGNS) =>
      signs.flatMap(([chance, sign]) => {
        const box = document.querySelector(sign)?.getBoundingClientRect();
        return box ? [{ chance, x: box.x + box.width / 2, y: box.y + box.height / 2 }] : [];
      })[0];
    return (await this.page.waitForFunction(find, SIGNS, { polling: 20 })).jsonValue();
  }

  /** Plays with the mouse until the game ends, and returns the number of actions that it took. */
  async playOut(): Promise<number> {
    for (let actions = 0; ; actions++) {
      const { chance, x, y } = await this.nextChance();
      if (chance === "over") return actions;
      await this.page.mouse.click(x, y);
      if (chance === "uno") await expect(this.page.locator(UNO_DUE)).toHaveCount(0);
    }
  }
}

export async function soloOn(page: Page): Promise<Solo> {
  await page.addInitScript(recordMessages);
  return new Solo(page);
}

type Fixtures = {
  solo: Solo;
  /** Opens the page, on a chosen position if one is given, and waits for the deal. */
  sitDown: (deal?: Deal) => Promise<void>;
};

export const test = base.extend<Fixtures>({
  ...LIGHT,
  solo: async ({ page }, use) => use(await soloOn(page)),
  sitDown: ({ server, solo }, use) =>
    use(async (deal) => {
      if (deal) await server.nextDeal(deal);
      await solo.open();
    }),
});
