import { expect } from "../support/fixtures";
import { stopClock } from "../table/table";
import { commandsOf, doubleTap, LIGHT } from "../three/three";
import { soloOn, test } from "./solo";

test.use({ serverOptions: { frozenClock: true, botDelayMs: 1000 } });

test("before a play is answered, the ring has its colour and SAY UNO! counts", async ({ server, relay, newPlayer }) => {
  const solo = await soloOn(await newPlayer({ ...LIGHT, baseURL: relay.url }));
  await server.nextDeal({ hands: [["blue-7", "green-2"], 7], top: "red-7" });
  await solo.page.clock.install();
  await solo.open();
  // However long the link is held, the page must not give it up.
  await stopClock(solo.page);

  relay.hold();
  await solo.click("Blue 7");
  await expect(solo.activeColor).toContainText("Blue");
  await solo.click("SAY UNO!");
  await solo.page.clock.runFor(1000);
  await expect(solo.page.getByText("not confirmed yet")).toBeVisible();
  relay.release();
  await expect(solo.log).toContainText("UNO called!");
  await expect(solo.button("SAY UNO!")).toBeHidden();
  await expect(solo.log).not.toContainText("Say UNO when");
});

test("a double tap plays one card, and names no colour", async ({ page, solo, sitDown }) => {
  const sent = commandsOf(page);
  await page.setViewportSize({ width: 667, height: 280 });
  await sitDown({ hands: [["red-skip", "red-reverse", "red-draw2", "wild"], 7], top: "red-3" });
  await doubleTap(page, await solo.pointOf("Red Skip"), () => expect(solo.log).toContainText("AI is skipped."));
  await expect(solo.score).toHaveText("YOU 3 vs AI 7");

  // In a low window the colours appear where the hand was.
  const wild = await solo.pointOf("Wild");
  const colorAt = ([x, y]: [number, number]) => !!document.elementFromPoint(x, y)?.closest("fieldset button");
  await doubleTap(page, wild, () => expect.poll(() => page.evaluate(colorAt, wild)).toBe(true));
  await expect(solo.picker).toBeVisible();
  await page.keyboard.press("3");
  await solo.expectMessage("You played Wild (Green).");
  expect(sent).toEqual(["play", "play"]);
});

test("a refusal takes no tap, and gives way to the colour prompt", async ({ page, solo, sitDown }) => {
  await sitDown({ hands: [["blue-5", "green-1", "wild"], 7], top: "red-3" });
  const message = page.locator("[data-part=message]");
  await solo.click("Blue 5");
  await expect(message).toContainText("You can't play Blue 5!");
  const point = await solo.pointOf(message);
  expect(await page.evaluate(([x, y]) => document.elementFromPoint(x, y)?.tagName, point)).toBe("CANVAS");

  await solo.click("Wild");
  await expect(solo.picker).toBeVisible();
  await solo.expectMessage("Choose a colour for your wild.");
  await page.mouse.click(350, 250);
  await expect(solo.picker).toBeHidden();
});
