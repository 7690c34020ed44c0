import type { Page } from "@playwright/test";

export const PHONE = { viewport: { width: 390, height: 664 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

export const SLOWDOWN = 4;

/** When a frame reached the screen and when a finger had last come down or left, in ms since the page was asked for. */
type Sighting = { shownAt: number; touchedAt: number };

declare global {
  /** Resolves when the first frame that has an element matching `selector` is on the screen. */
  function whenShown(selector: string): Promise<Sighting>;
}

/**
 * A page cannot ask when a change was shown, but Element Timing says when a marked text was. So a dot is added along
 * with the change, before the browser can draw a frame.
 */
function installStopwatch(): void {
  let touchedAt = 0;
  for (const type of ["pointerdown", "pointerup"]) {
    addEventListener(type, ({ timeStamp }) => (touchedAt = timeStamp), { capture: true });
  }
  globalThis.whenShown = (selector) =>
    new Promise((resolve) => {
      const dot = Object.assign(document.createElement("p"), { textContent: "." });
      dot.setAttribute("elementtiming", "dot");
      dot.style.cssText = "position: fixed; top: 0; z-index: 99; font: 10px monospace; pointer-events: none";
      let since = 0;
      new PerformanceObserver((list, observer) => {
        observer.disconnect();
        dot.remove();
        resolve({ shownAt: list.getEntries()[0]?.startTime ?? Number.NaN, touchedAt: since });
      }).observe({ type: "element" });
      new MutationObserver((_, observer) => {
        if (!document.querySelector(selector)) return;
        observer.disconnect();
        since = touchedAt;
        document.body.append(dot);
      }).observe(document, { subtree: true, childList: true, attributes: true });
    });
}

/** Gives a page `whenShown`, and a CPU that is `slowdown` times slower. Call it before the page opens. */
export async function instrument(page: Page, slowdown: number) {
  await page.addInitScript(installStopwatch);
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  return devTools;
}

export function report(name: string, times: number[]): void {
  const sorted = times.map(Math.round).toSorted((a, b) => a - b);
  const at = (share: number) => sorted[Math.ceil(share * sorted.length) - 1];
  console.log(`BENCH ${name}: median ${at(0.5)} ms, worst ${at(1)} ms, of ${sorted.length}`);
}
