import type { Page } from "@playwright/test";
import { ALL_CARDS, COLORS, PALETTE, parseCard } from "../../src/cards/card";
import { expect, SCREENS } from "../support/fixtures";
import { test } from "./solo";

declare global {
  interface Window {
    gpu: { live: Record<string, number>; draws: number; lastFrameDraws: number; widths: number[] };
  }
}

/** Counts from outside what the page asks of WebGL. Each frame also seems to take `frameMs` longer. */
function watchGpu(frameMs: number): void {
  const gpu: Window["gpu"] = { live: {}, draws: 0, lastFrameDraws: 0, widths: [] };
  window.gpu = gpu;
  const gl = WebGL2RenderingContext.prototype;
  const spy = (name: string, note: (context: WebGL2RenderingContext) => unknown) => {
    const original = Reflect.get(gl, name);
    Reflect.set(gl, name, function (this: WebGL2RenderingContext, ...values: unknown[]) {
      note(this);
      return original.apply(this, values);
    });
  };
  for (const kind of ["Buffer", "Texture", "Program", "VertexArray", "Framebuffer", "Renderbuffer"]) {
    const count = (by: number) => () => Object.assign(gpu.live, { [kind]: (gpu.live[kind] ?? 0) + by });
    spy(`create${kind}`, count(1));
    spy(`delete${kind}`, count(-1));
  }
  for (const name of ["drawArrays", "drawElements"]) spy(name, () => [gpu.draws++, gpu.lastFrameDraws++]);
  spy("clear", ({ canvas }) => {
    gpu.lastFrameDraws = 0;
    gpu.widths.push(canvas.width);
  });
  const now = performance.now.bind(performance);
  performance.now = () => now() + gpu.widths.length * frameMs;
}

/** How many draw calls the page makes while the browser offers it `count` frames. */
function drawsDuring(page: Page, count: number): Promise<number> {
  return page.evaluate(async (frames) => {
    const before = window.gpu.draws;
    for (let frame = 0; frame < frames; frame++) await new Promise(requestAnimationFrame);
    return window.gpu.draws - before;
  }, count);
}

const comeToRest = (page: Page) => expect.poll(() => drawsDuring(page, 10), { timeout: 60_000 }).toBe(0);

/** For each card's uncovered part, the card colour that most of its pixels are nearest to. */
async function colorsOnScreen(page: Page): Promise<(string | undefined)[]> {
  const palette = COLORS.map((name) => ({ name, hex: PALETTE[name].base }));
  return page.evaluate(
    async ({ png, palette }) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))]));
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
      context?.drawImage(image, 0, 0);
      return [...document.querySelectorAll("[data-anchor=hand] button")].map((card) => {
        const { x, y, width, height } = card.getBoundingClientRect();
        const pixels = context?.getImageData(x, y, width, height).data ?? [];
        const votes = palette.map(({ hex }) => {
          const rgb = [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));
          let near = 0;
          for (let at = 0; at < pixels.length; at += 4) {
            if (Math.hypot(...rgb.map((value, channel) => value * 0.8 - (pixels[at + channel] ?? 0))) < 45) near++;
          }
          return near;
        });
        return palette[votes.indexOf(Math.max(...votes))]?.name;
      });
    },
    { png: (await page.screenshot({ scale: "css" })).toString("base64"), palette },
  );
}

/** "Green 7", for a number card. */
const cardName = (card: string) => card.replace("-", " ").replace(/^./, (initial) => initial.toUpperCase());

for (const screen of [SCREENS.smallPhone, SCREENS.phoneLandscape, { width: 667, height: 280 }]) {
  test(`each card of a 30-card hand is drawn and picked in its place: ${screen.width} x ${screen.height}`, async ({
    page,
    solo,
    sitDown,
  }) => {
    // None can be played, so the hand stays whole and each refusal names the card that was hit.
    const hand = ALL_CARDS.filter((card) => /^(yellow|green|blue)-\d$/.test(card));
    await page.setViewportSize(screen);
    await page.addInitScript(watchGpu, 0);
    await sitDown({ hands: [hand.toReversed(), 7], top: "red-skip" });
    await comeToRest(page);
    expect(await colorsOnScreen(page)).toEqual(hand.map((card) => parseCard(card).color));
    for (const name of hand.map(cardName)) {
      await solo.click(name);
      // Two refusals that arrive together are drawn as one.
      await page.waitForFunction((name) => window.messagesSeen.some((line) => line.includes(name)), name);
    }
    const refused = () => window.messagesSeen.flatMap((line) => /can't play (.+)!/.exec(line)?.[1] ?? []);
    expect(await page.evaluate(refused)).toEqual(hand.map(cardName));
    expect(hand).toHaveLength(30);
  });
}

test.describe("with motion", () => {
  test.use({ reducedMotion: "no-preference" });

  test("frames are drawn only while something moves, and coarser when slow", async ({ page, solo, sitDown }) => {
    await page.addInitScript(watchGpu, 45);
    await sitDown({ hands: [["red-7", "blue-5"], 7], top: "red-3" });
    await comeToRest(page);
    await page.mouse.move(5, 300);
    expect(await drawsDuring(page, 90)).toBe(0);

    const draws = () => page.evaluate(() => window.gpu.draws);
    const resting = await draws();
    await page.mouse.move(...(await solo.pointOf("Red 7")));
    await expect.poll(draws).toBeGreaterThan(resting);
    await expect(async () => {
      await solo.click("Blue 5");
      expect(await page.evaluate(() => window.gpu.widths)).toContain(90);
    }).toPass({ intervals: [100] });
    await comeToRest(page);
    expect(await page.evaluate(() => window.gpu.widths.at(-1))).toBe(180);
  });
});

test.describe("with few pixels", () => {
  test.use({ deviceScaleFactor: 0.25 });

  test("GPU objects and draw calls stay flat over long play", async ({ page, server, solo, sitDown }) => {
    test.slow();
    // Slow frames from the start, so that the one change of shaders is over before counting begins.
    await page.addInitScript(watchGpu, 45);
    await sitDown();
    async function finishAndDeal() {
      const actions = await solo.playOut();
      await server.nextDeal({ hands: [12, 12], top: "red-3" });
      await solo.button("PLAY AGAIN").click();
      await expect(solo.score).toHaveText("YOU 12 vs AI 12");
      await solo.nextChance();
      await comeToRest(page);
      return { actions, gpu: await page.evaluate(() => ({ ...window.gpu.live, draws: window.gpu.lastFrameDraws })) };
    }
    const first = await finishAndDeal();
    expect(first.gpu.draws).toBeGreaterThan(0);
    for (let actions = first.actions; actions < 80; ) {
      const later = await finishAndDeal();
      expect(later.gpu).toEqual(first.gpu);
      actions += later.actions;
    }
  });
});

test("a lost GPU leaves a flat table to play on until it returns", async ({ page, solo, sitDown }) => {
  await page.addInitScript(watchGpu, 0);
  await sitDown({ hands: [["red-skip", "blue-5", "green-5"], 7], top: "red-3" });
  const canvas = page.locator("canvas");
  const gpu = await canvas.evaluateHandle((element: HTMLCanvasElement) =>
    element.getContext("webgl2")?.getExtension("WEBGL_lose_context"),
  );
  await gpu.evaluate((extension) => extension?.loseContext());
  await expect(canvas).toBeHidden();
  await solo.click("Red Skip");
  await solo.expectMessage("You played Red Skip. AI is skipped. Your turn! No match: draw a card.");
  await gpu.evaluate((extension) => extension?.restoreContext());
  await expect(canvas).toBeVisible();
  await expect.poll(() => colorsOnScreen(page)).toEqual(["green", "blue"]);
});
