import type { Page } from "@playwright/test";
import type { BigMoment } from "../../src/game/moments";
import { expect } from "../support/fixtures";

/** Runs in the page: plays a moment again, frame by frame, lists its faults, and leaves it at its height. */
function faultsOf(moment: HTMLElement): string[] {
  for (const animation of document.getAnimations()) {
    if (animation.effect?.getTiming().iterations !== Infinity) animation.finish();
  }
  moment.hidden = true;
  moment.getBoundingClientRect();
  moment.hidden = false;
  const animations = moment.getAnimations({ subtree: true });
  function seek(ms: number) {
    for (const animation of animations) {
      animation.pause();
      animation.currentTime = ms;
    }
  }

  const faults: string[] = [];
  const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
  if (calm !== (animations.length === 0)) faults.push(calm ? "It moves" : "It stands still");
  if (animations.some(({ effect }) => effect?.getTiming().iterations !== 1)) faults.push("It repeats");

  const parts = [...moment.querySelectorAll(":not(svg *)")];
  if (parts.some((part) => getComputedStyle(part).pointerEvents !== "none")) faults.push("It takes taps");

  const frames = Array.from({ length: 30 }, (_, frame) => {
    seek(frame * 50);
    return parts.map((part) => Number(getComputedStyle(part).opacity));
  });
  for (const [index, part] of parts.entries()) {
    const opacities = frames.map((frame) => frame[index] ?? 0);
    const changes = opacities.slice(1).map((opacity, frame) => Math.sign(opacity - (opacities[frame] ?? 0)));
    if (changes.includes(-1) && changes.lastIndexOf(1) > changes.indexOf(-1))
      faults.push(`${part.className} lights twice`);
  }

  seek(450);
  const sign = moment.querySelector("[data-part=sign]")?.getBoundingClientRect();
  for (const kept of document.querySelectorAll("[data-anchor=pile], [data-part=table] button")) {
    const { left, right, top, bottom } = kept.getBoundingClientRect();
    if (sign && sign.left < right - 1 && sign.right > left + 1 && sign.top < bottom - 1 && sign.bottom > top + 1)
      faults.push(`Its sign covers ${kept.ariaLabel ?? kept.textContent}`);
  }
  return faults;
}

/**
 * The moment is on show with its sign, takes no tap and flashes once, or is still for reduced motion. The page's clock
 * must be stopped, so that it stays.
 */
export async function expectHarmless(page: Page, kind: BigMoment["kind"]): Promise<void> {
  const moment = page.locator(`[data-part=moment][data-kind=${kind}]`);
  await expect(moment.locator("[data-part=sign]")).toBeAttached();
  expect(await moment.evaluate(faultsOf), kind).toEqual([]);
}

/** Runs in the page: how far apart the channels of two pictures are on average, from 0 to 255. */
async function meanDifference(files: number[][]): Promise<number> {
  const [one = [], other = []] = await Promise.all(
    files.map(async (bytes) => {
      const picture = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
      const context = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
      context?.drawImage(picture, 0, 0);
      return [...(context?.getImageData(0, 0, picture.width, picture.height).data ?? [])];
    }),
  );
  return one.reduce((sum, value, index) => sum + Math.abs(value - (other[index] ?? 0)), 0) / one.length;
}

/** The middle of the discard looks the same with the moments on show as without them. */
export async function expectDiscardUntouched(page: Page): Promise<void> {
  const clip = await page.locator("[data-anchor=pile]").evaluate((pile) => {
    const { x, y, width, height } = pile.getBoundingClientRect();
    return { x: x + width * 0.2, y: y + height * 0.2, width: width * 0.6, height: height * 0.6 };
  });
  const showMoments = (shown: boolean) =>
    page.locator("[data-part=moment]").evaluateAll((moments, shown) => {
      for (const { style } of moments) style.visibility = shown ? "" : "hidden";
    }, shown);
  const lit = await page.screenshot({ clip });
  await showMoments(false);
  const plain = await page.screenshot({ clip });
  await showMoments(true);
  // Edges are smoothed a little differently over other layers.
  expect(await page.evaluate(meanDifference, [[...lit], [...plain]])).toBeLessThan(4);
}
