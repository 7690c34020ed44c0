import type { Locator, Page } from "@playwright/test";

/** Few pixels and no motion, since WebGL may be running in software. */
export const LIGHT = {
  viewport: { width: 360, height: 640 },
  deviceScaleFactor: 0.5,
  reducedMotion: "reduce",
} as const;

/** As if the switch had been left on. Call it before the page opens. */
export const in3d = (page: Page) => page.addInitScript(() => localStorage.setItem("wild8.3d", "on"));

export const withoutWebGl = (page: Page) =>
  page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    Object.assign(HTMLCanvasElement.prototype, {
      getContext(this: HTMLCanvasElement, kind: string) {
        return kind === "2d" ? getContext.call(this, kind) : null;
      },
    });
  });

export async function boxOf(target: Locator) {
  const box = await target.boundingBox();
  if (!box) throw new Error(`${target} is not on the screen`);
  return box;
}

export async function middleOf(target: Locator): Promise<[number, number]> {
  const { x, y, width, height } = await boxOf(target);
  return [x + width / 2, y + height / 2];
}

export async function overlapping(a: Locator, b: Locator): Promise<boolean> {
  const [one, two] = [await boxOf(a), await boxOf(b)];
  const across = Math.min(one.x + one.width, two.x + two.width) - Math.max(one.x, two.x);
  const down = Math.min(one.y + one.height, two.y + two.height) - Math.max(one.y, two.y);
  return across > 0.5 && down > 0.5;
}

/**
 * Two clicks in one place, each with a `detail` of 1 as on iOS. The page's clock stands still from the first to the
 * second, so that they are a double tap however long `between` has to wait for the table to change.
 */
export async function doubleTap(page: Page, point: [number, number], between: () => Promise<void>): Promise<void> {
  await page.evaluate(() => {
    const now = performance.now();
    performance.now = () => now;
  });
  await page.mouse.click(...point);
  await between();
  await page.mouse.click(...point);
  await page.evaluate(() => Reflect.deleteProperty(performance, "now"));
}

/** The types of the moves and calls that a page sends. Call it before the page opens. */
export function commandsOf(page: Page): string[] {
  const sent: string[] = [];
  page.on("websocket", (socket) =>
    socket.on("framesent", ({ payload }) => {
      const { type } = JSON.parse(`${payload}`);
      if (type !== "ping") sent.push(type);
    }),
  );
  return sent;
}
