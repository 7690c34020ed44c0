import type { Page } from "@playwright/test";
import { expect, test } from "../support/fixtures";
import { button, hand, seat } from "./table.ts";

test.use({ serverOptions: { shipped: true } });

const names = (page: Page) => hand(page).evaluateAll((cards) => cards.map((card) => card.ariaLabel));
const table = (page: Page) => page.locator("[data-part=table]");
const step = (page: Page) => table(page).getAttribute("data-step");

/** The page whose move it is, or "over". Bots move at once, so the wait is short. */
async function nextToMove(pages: Page[]): Promise<Page | "over"> {
  let next: Page | "over" | undefined;
  const look = async () => {
    for (const page of pages) {
      if (await button(page, "Rematch").isVisible()) next = "over";
      else if (await button(page, "Draw").or(button(page, "Keep")).isVisible()) next = page;
    }
    return next;
  };
  await expect.poll(async () => (await look()) !== undefined, { intervals: [20] }).toBe(true);
  return next ?? "over";
}

async function move(page: Page): Promise<void> {
  const before = await step(page);
  const playable = hand(page).and(page.locator("[data-playable]")).first();
  if (await playable.isVisible()) {
    const wild = (await playable.getAttribute("aria-label"))?.startsWith("Wild");
    if ((await hand(page).count()) === 2) await button(page, "UNO!").click();
    await playable.click({ position: { x: 20, y: 20 } });
    if (wild) await button(page, "Blue").click();
  } else {
    await button(page, "Draw").click();
  }
  await expect(table(page)).not.toHaveAttribute("data-step", before ?? "");
}

test("two browsers and two bots play a round by clicking, and survive a refresh", async ({ page: host, newPlayer }) => {
  // The deal is truly random here, and now and then a round runs long.
  test.slow();
  await host.goto("/wild8");
  const choose = (group: string, option: string) =>
    host.getByRole("radiogroup", { name: group }).getByRole("radio", { name: option }).check();
  await choose("Players", "4");
  await choose("Seat 3", "Easy");
  await choose("Seat 4", "Hard");
  await host.getByRole("button", { name: "Create" }).click();

  // The link names this machine's network address, and the test server listens on loopback alone.
  const link = new URL(await host.getByLabel("Invite link", { exact: true }).inputValue());
  const guest = await newPlayer({ reducedMotion: "reduce" });
  await guest.goto(link.pathname);
  await expect(seat(host, await guest.getByLabel("Your name").inputValue())).toBeVisible();
  await button(host, "Start game").click();

  const pages = [host, guest];
  let moves = 0;
  for (let next = await nextToMove(pages); next !== "over"; next = await nextToMove(pages)) {
    if (moves === 1 || moves === 2) {
      const [held, at] = [await names(next), await step(next)];
      await next.reload();
      await expect.poll(() => names(next as Page)).toEqual(held);
      expect(await step(next)).toBe(at);
    }
    await move(next);
    moves += 1;
  }

  for (const page of pages) {
    await expect(page.getByRole("heading", { name: /wins?!/ })).toBeVisible();
    await expect(page.getByRole("list", { name: "Standings" }).getByRole("listitem")).toHaveCount(4);
  }
  await guest.reload();
  await expect(button(guest, "Rematch")).toBeVisible();
});
