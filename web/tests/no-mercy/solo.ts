import type { Locator, Page } from "@playwright/test";
import { test as base, expect } from "../support/fixtures";
import type { Deal } from "../support/server";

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

  /** Waits until the page asks for something. */
  async nextChance(): Promise<Chance> {
    const signs: [Chance, string][] = [
      ["over", "[data-part=panel]"],
      ["color", "[data-anchor=picker]"],
      ["uno", UNO_DUE],
      ["play", "[data-anchor=hand] [aria-disabled=false]"],
      ["draw", "[aria-keyshortcuts=D][data-urgent]"],
    ];
    const find = (list: typeof signs) => list.find(([, sign]) => document.querySelector(sign))?.[0];
    return (await (await this.page.waitForFunction(find, signs, { polling: 20 })).jsonValue()) as Chance;
  }

  /** Plays with the mouse until the game ends, and returns the number of actions that it took. */
  async playOut(): Promise<number> {
    for (let actions = 0; ; actions++) {
      const chance = await this.nextChance();
      if (chance === "over") return actions;
      if (chance === "play") await this.click(this.playable);
      else await this.click({ color: "Blue", uno: "SAY UNO!", draw: "DRAW CARD" }[chance]);
      if (chance === "uno") await expect(this.page.locator(UNO_DUE)).toHaveCount(0);
    }
  }
}

type Fixtures = {
  solo: Solo;
  /** Opens the page, on a chosen position if one is given, and waits for the deal. */
  sitDown: (deal?: Deal) => Promise<void>;
};

export const test = base.extend<Fixtures>({
  // Few pixels and no motion, since WebGL may be running in software.
  viewport: { width: 360, height: 640 },
  deviceScaleFactor: 0.5,
  reducedMotion: "reduce",
  solo: async ({ page }, use) => {
    await page.addInitScript(recordMessages);
    await use(new Solo(page));
  },
  sitDown: ({ page, server, solo }, use) =>
    use(async (deal) => {
      if (deal) await server.nextDeal(deal);
      await page.goto("/no-mercy");
      await expect(solo.log).toContainText("is on top");
    }),
});
