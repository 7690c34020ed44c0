import { expect, expectAccessible } from "../support/fixtures";
import { test } from "./solo";

// No test here reads a pixel, and a whole game is hundreds of frames.
test.use({ deviceScaleFactor: 0.25 });

test("a whole game by clicking the canvas, then PLAY AGAIN", async ({ page, solo, sitDown }) => {
  await sitDown({ hands: [7, 7], top: "red-3" });
  await solo.expectMessage("Your turn! Click a card to play.");
  await expect(solo.score).toHaveText("YOU 7 vs AI 7");
  const point = await solo.pointOf(solo.cards);
  expect(await page.evaluate(([x, y]) => document.elementFromPoint(x, y)?.tagName, point)).toBe("CANVAS");

  await solo.playOut();
  const won = (await solo.cards.count()) === 0;
  await expect(page.getByRole("heading", { name: won ? "YOU WIN!" : "AI WINS!" })).toBeVisible();
  await expect(solo.button("DRAW CARD")).toBeDisabled();

  await solo.button("PLAY AGAIN").click();
  await expect(solo.button("PLAY AGAIN")).toBeHidden();
  await expect(solo.cards).toHaveCount(7);
});

test.describe("with the AI held still", () => {
  test.use({ serverOptions: { frozenClock: true, botDelayMs: 1000 } });
  const AI_PAUSE_MS = 10_000;

  test("an illegal card, a needless draw and a move out of turn change nothing", async ({ page, solo, sitDown }) => {
    const sent: string[] = [];
    page.on("websocket", (socket) => socket.on("framesent", ({ payload }) => sent.push(JSON.parse(`${payload}`).type)));
    await sitDown({ hands: [["red-7", "red-8", "blue-5"], 7], top: "red-3" });

    await solo.click("Blue 5");
    await solo.expectMessage("You can't play Blue 5! Play Red, any 3 or a wild.");
    await solo.button("DRAW CARD").click();
    await solo.expectMessage("You have a playable card. Play it instead!");
    await solo.button("SAY UNO!").click();
    await solo.expectMessage("Say UNO when you are down to one card.");

    await solo.click("Red 7");
    await solo.expectMessage("You played Red 7.");
    await expect(solo.button("DRAW CARD")).toBeDisabled();
    await solo.click("Red 8");
    await solo.click("DRAW CARD");
    await expect(solo.score).toHaveText("YOU 2 vs AI 7");
    expect(sent.filter((type) => type !== "ping")).toEqual(["play"]);
  });

  test("a stack is answered, answered back, and taken", async ({ page, server, solo, sitDown }) => {
    await sitDown({
      hands: [
        ["blue-draw2", "red-1", "green-4"],
        ["yellow-5", "wild-draw4", "yellow-6"],
      ],
      top: "red-draw2",
      opening: true,
    });
    await solo.expectMessage("The first card is Red +2. Stack on it or draw 2!");
    await expect(solo.stack).toContainText("+2");
    await solo.click("Red 1");
    await solo.expectMessage("You can't play Red 1! Stack a +2 or +4, or draw 2.");

    await solo.click("Blue Draw Two");
    await solo.expectMessage("You stacked Blue +2! AI must stack or draw 4.");
    await expect(solo.stack).toContainText("+4");
    await server.advance(AI_PAUSE_MS);
    await solo.expectMessage("AI stacked Wild +4 (Yellow)! Press DRAW CARD to take 8.");
    await expect(solo.activeColor).toContainText("Yellow");
    await expectAccessible(page);

    await solo.button("DRAW CARD").click();
    await solo.expectMessage("You took the stack: 8 cards.");
    await expect(solo.score).toHaveText("YOU 10 vs AI 2");
    await expect(solo.stack).toBeHidden();
  });

  test("drawing goes on until a card fits, which then plays itself", async ({ server, solo, sitDown }) => {
    await sitDown({ hands: [["blue-1", "blue-2"], 7], top: "red-3", deck: ["green-5", "yellow-9", "red-8"] });
    await solo.button("DRAW CARD").click();
    await solo.expectMessage("You drew 3 cards.");
    await expect(solo.button("DRAW CARD")).toBeDisabled();
    await server.advance(AI_PAUSE_MS);
    await solo.expectMessage("You drew 3 cards, then played Red 8.");
    await expect.poll(() => solo.names()).toEqual(["Yellow 9", "Green 5", "Blue 1", "Blue 2"]);
  });

  test("a drawn wild waits for its colour, even across a refresh", async ({ page, solo, sitDown }) => {
    await sitDown({ hands: [["blue-1", "blue-2"], 7], top: "red-3", deck: ["green-5", "wild"] });
    await solo.button("DRAW CARD").click();
    await solo.expectMessage("You drew 2 cards. Choose a colour for your wild.");
    await page.keyboard.press("Escape");
    await expect(solo.picker.getByRole("button")).toHaveText(["Red", "Yellow", "Green", "Blue"]);
    await expectAccessible(page);

    await page.reload();
    await solo.button("Green").click();
    await expect(solo.activeColor).toContainText("Green");
    await expect(solo.picker).toBeHidden();
    await expect(solo.score).toHaveText("YOU 3 vs AI 7");
  });

  test("a forgotten UNO costs two cards and the win", async ({ solo, sitDown }) => {
    await sitDown({ hands: [["red-7"], 7], top: "red-3", deck: ["blue-1", "blue-2"] });
    await solo.click("Red 7");
    await solo.expectMessage("You forgot to say UNO! +2 penalty");
    await expect.poll(() => solo.names()).toEqual(["Blue 1", "Blue 2"]);
    await expect(solo.button("PLAY AGAIN")).toBeHidden();
  });

  test("UNO can be said over the colour picker, and then the last card wins", async ({ page, solo, sitDown }) => {
    await sitDown({ hands: [["wild"], 7], top: "red-3" });
    await solo.click("Wild");
    await solo.button("Cancel").click();
    await expect(solo.picker).toBeHidden();
    await solo.click("Wild");
    const before = await solo.button("DRAW CARD").boundingBox();
    await solo.button("SAY UNO!").click();
    await solo.expectMessage("UNO called!");
    await expect(solo.button("SAY UNO!")).toBeHidden();
    expect(await solo.button("DRAW CARD").boundingBox()).toEqual(before);

    await solo.button("Blue").click();
    await expect(page.getByRole("heading", { name: "YOU WIN!" })).toBeVisible();
    await expectAccessible(page);
  });

  test("an opening Skip gives the AI the first move, and it can win", async ({ page, server, solo, sitDown }) => {
    await sitDown({ hands: [3, ["red-skip", "red-1"]], top: "red-skip", opening: true });
    await solo.expectMessage("The first card is Red Skip, so the AI starts.");
    await expect(async () => {
      await server.advance(AI_PAUSE_MS);
      await expect(page.getByRole("heading", { name: "AI WINS!" })).toBeVisible({ timeout: 500 });
    }).toPass();
    await expect(solo.log).toContainText("AI says UNO!");
    await expect(solo.playable).toHaveCount(0);

    await page.reload();
    await expect(solo.button("PLAY AGAIN")).toBeVisible();
    await page.goto("/");
    await sitDown();
    await expect(solo.score).toHaveText("YOU 7 vs AI 7");
  });
});
