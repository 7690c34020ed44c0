import { writeFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { type Server, startServer } from "../support/server";
import type { Browser } from "./browser";
import { launchFirefox } from "./firefox";
import { launchWebKit } from "./webkit";

/** The middle of the control with this name, once it is on screen and has stopped moving. */
async function restingPoint(name: string): Promise<[number, number] | null> {
  const control = [...document.querySelectorAll<HTMLElement>("a, button:enabled")].find(
    (element) => (element.getAttribute("aria-label") ?? element.textContent?.trim()) === name,
  );
  if (!control || control.getAttribute("aria-disabled") === "true") return null;
  const before = JSON.stringify(control.getBoundingClientRect());
  await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
  const box = control.getBoundingClientRect();
  if (box.width === 0 || JSON.stringify(box) !== before) return null;
  return [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)];
}

function player(browser: Browser) {
  const eventually = (expression: string) => expect.poll(() => browser.evaluate(expression), expression);
  const HAND = `document.querySelectorAll('[aria-label="Your hand"] button')`;
  return {
    ...browser,
    eventually,
    reads: (text: string) => eventually("document.body.textContent").toContain(text),
    holds: (cards: string[]) =>
      eventually(`[...${HAND}].map((card) => card.getAttribute("aria-label"))`).toEqual(cards),
    async choose(name: string): Promise<void> {
      await expect(async () => {
        const point = await browser.evaluate(`(${restingPoint})(${JSON.stringify(name)})`);
        expect(point, `${name} can be clicked`).not.toBeNull();
        await browser.click(...(point as [number, number]));
      }).toPass({ timeout: 45_000, intervals: [100] });
    },
  };
}

for (const [engine, launch] of Object.entries({ Firefox: launchFirefox, WebKit: launchWebKit })) {
  const test = base.extend<{ server: Server; you: ReturnType<typeof player> }>({
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    server: async ({}, use) => {
      const server = await startServer({});
      await use(server);
      await server.stop();
    },
    you: async ({ server }, use) => {
      const browser = await launch();
      try {
        await browser.open(server.url);
        await use(player(browser));
        writeFileSync(test.info().outputPath("last-screen.png"), await browser.screenshot());
        expect(await browser.evaluate("window.problems")).toEqual([]);
      } finally {
        await browser.close();
      }
    },
  });

  test(`${engine} plays Wild8 from the home page to a rematch`, async ({ server, you }) => {
    // No bot holds a card that fits, or draws one.
    await server.nextDeal({
      top: "red-9",
      turn: 0,
      hands: [
        ["green-5", "wild"],
        ["blue-1", "blue-2"],
        ["blue-3", "blue-4"],
        ["blue-6", "blue-7"],
      ],
      deck: [
        "green-8",
        "yellow-1",
        "yellow-2",
        "yellow-3",
        "yellow-4",
        "yellow-6",
        "yellow-7",
        "yellow-0",
        "blue-0",
        "blue-1",
      ],
    });
    await you.choose("Play against bots");
    await you.holds(["Green 5", "Wild"]);
    await you.press("d");
    await you.holds(["Green 5", "Green 8", "Wild"]);
    await you.choose("Wild");
    await you.choose("Green");
    await you.holds(["Green 5", "Green 8"]);
    await you.choose("UNO!");
    await you.choose("Green 5");
    await you.holds(["Green 8"]);
    await you.choose("Green 8");
    await you.reads("You win!");
    await you.choose("Rematch");
    await you.reads("Round 2");
  });

  test(`${engine} plays No Mercy in 3D to a win`, async ({ server, you }) => {
    await server.nextDeal({ top: "red-9", turn: 0, hands: [["red-5", "red-skip"], 3] });
    await you.choose("Play No\u00a0Mercy");
    await you.holds(["Red 5", "Red Skip"]);
    await you.eventually(`!!document.querySelector("canvas")?.getContext("webgl2")`).toBe(true);
    await you.reads("Your turn! Click a card to play.");
    await you.choose("Red Skip");
    await you.holds(["Red 5"]);
    await you.choose("SAY UNO!");
    await you.reads("UNO called!");
    await you.choose("Red 5");
    await you.reads("YOU WIN!");
  });
}
