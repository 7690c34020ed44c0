import { expect, type Page } from "@playwright/test";

/** Stops an installed clock, so that the gaps between presses are what the test says however busy the machine is. */
export async function pauseClock(page: Page): Promise<void> {
  // It can only be stopped at a time that has not yet passed.
  await expect(async () => page.clock.pauseAt((await page.evaluate(() => Date.now())) + 1000)).toPass();
}
