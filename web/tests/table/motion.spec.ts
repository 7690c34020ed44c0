import type { Page } from "@playwright/test";
import { expect, test } from "../support/fixtures";
import { card, deal, discard, hand, seat, settle } from "./table.ts";

test.use({ serverOptions: { frozenClock: true } });

type Flight = { what: string; delay: number; duration: number };

/** Notes every scripted animation, and returns a function that hands over those since it was last called. */
async function recordFlights(page: Page): Promise<() => Promise<Flight[]>> {
  const flights = await page.evaluateHandle(() => {
    const seen: Flight[] = [];
    const { animate } = Element.prototype;
    Element.prototype.animate = function (frames, options) {
      const animation = animate.call(this, frames, options);
      const { delay = 0, duration } = animation.effect?.getTiming() ?? {};
      seen.push({ what: this.getAttribute("data-part") ?? this.tagName, delay, duration: Number(duration) });
      return animation;
    };
    return seen;
  });
  return () => flights.evaluate((seen) => seen.splice(0));
}

test("cards fly singly, a wrong one shakes, and a hidden tab skips to the result", async ({
  page,
  server,
  newPlayer,
}) => {
  const mia = await newPlayer();
  await deal(server, { hands: [["blue-draw2", "red-draw2", "green-7", "green-8"], 3], top: "blue-3" }, page, {
    Mia: mia,
  });
  const [annSaw, miaSaw] = [await recordFlights(page), await recordFlights(mia)];

  await card(page, "Green 7").click();
  expect(await annSaw()).toMatchObject([{ what: "BUTTON" }]);
  await card(page, "Blue Draw Two").click();
  await expect(seat(page, "Mia").getByRole("img", { name: "5 cards" })).toHaveText("5");
  await expect(hand(mia)).toHaveCount(5);
  const landing = { what: "discard", delay: 0, duration: 250 };
  expect(await annSaw()).toMatchObject([landing, { what: "flight", delay: 0 }, { what: "flight", delay: 130 }]);
  expect(await miaSaw()).toMatchObject([landing, { what: "face", delay: 250 }, { what: "face", delay: 380 }]);

  await settle(mia);
  await mia.evaluate(() => Object.defineProperty(document, "visibilityState", { value: "hidden" }));
  await card(page, "Red Draw Two").click();
  await expect(discard(mia, "Red Draw Two")).toBeVisible();
  await expect(hand(mia)).toHaveCount(7);
  expect(await miaSaw()).toEqual([]);
});
