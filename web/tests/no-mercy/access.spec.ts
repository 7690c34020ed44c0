import { expect, expectAccessible } from "../support/fixtures";
import { withoutWebGl } from "../three/three";
import { test } from "./solo";

test("a whole game by keyboard, told by the live region", async ({ page, solo, sitDown }) => {
  await sitDown({
    hands: [
      ["red-7", "green-4", "wild"],
      ["blue-7", "green-9", "yellow-1", "yellow-2", "green-1", "yellow-3"],
    ],
    top: "red-3",
    deck: ["yellow-4", "red-9"],
  });
  await expect(solo.log).toContainText("Red 3 is on top and the colour is Red. You have 3 cards, the AI has 6.");
  const table = () => page.screenshot({ clip: { x: 0, y: 330, width: 360, height: 240 } });
  const unfocused = await table();
  await page.keyboard.press("ArrowRight");
  await expect(solo.button("Red 7")).toBeFocused();
  await expect.poll(async () => unfocused.equals(await table())).toBe(false);
  await expectAccessible(page);

  await page.keyboard.press("Enter");
  await expect(solo.log).toContainText("AI played Blue 7.");
  await expect(solo.button("Green 4")).toBeFocused();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await expect(solo.picker).toBeFocused();
  await page.keyboard.press("ArrowRight");
  await expect(solo.button("Red")).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(solo.button("Wild")).toBeFocused();
  await page.keyboard.press("Enter");
  await page.keyboard.press("2");
  await expect(solo.log).toContainText("AI played Yellow 1.");
  await page.keyboard.press("d");
  await expect(solo.log).toContainText("New in your hand: Yellow 4.");

  const keys = { color: ["1"], uno: ["u"], play: ["ArrowDown", "Enter"], draw: ["d"] };
  for (let next = await solo.nextChance(); next.chance !== "over"; next = await solo.nextChance()) {
    for (const key of keys[next.chance]) await page.keyboard.press(key);
  }
  await expect(solo.log).toContainText(/YOU WIN!|AI WINS!/);
  await expect(solo.button("PLAY AGAIN")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(solo.cards).toHaveCount(7);
  await expect(solo.cards.and(page.locator(":focus"))).toHaveCount(1);
});

test("without WebGL the page says so, and a game plays to its end", async ({ page, solo, sitDown }) => {
  await withoutWebGl(page);
  await sitDown({ hands: [4, 3], top: "red-3" });
  await expect(page.getByText("No WebGL here, so the table is flat.")).toBeAttached();
  await expect(page.locator("canvas")).toHaveCount(0);
  await expectAccessible(page);
  await solo.playOut();
  await expect(solo.button("PLAY AGAIN")).toBeVisible();
});

test("Tab leaves the hand, and reaches every control", async ({ page, solo, sitDown }) => {
  await sitDown({ hands: [["red-7", "green-4"], 7], top: "red-3" });
  const stops = [
    page.getByRole("link", { name: "Home" }),
    solo.button("Language"),
    solo.button("Mute sounds"),
    solo.button("Red 7"),
    solo.button("DRAW CARD"),
    solo.button("SAY UNO!"),
    page.getByRole("checkbox"),
  ];
  for (const stop of stops) {
    await page.keyboard.press("Tab");
    await expect(stop).toBeFocused();
  }
  for (const stop of stops.toReversed().slice(1)) {
    await page.keyboard.press("Shift+Tab");
    await expect(stop).toBeFocused();
  }
});
