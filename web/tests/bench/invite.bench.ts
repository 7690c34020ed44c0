import type { Page } from "@playwright/test";
import { expect, test } from "../support/fixtures";
import { tableUrl } from "../table/table.ts";
import { instrument, PHONE, report, SLOWDOWN } from "./measure.ts";

const VISITS = 5;
const BYTES_A_SECOND = 1_600_000 / 8;
const ROUND_TRIP_MS = 150;
/** The guest's own face and name, in the waiting room. */
const OWN_SEAT = "[data-guest] [data-anchor=seat-1]";

/** When the last of the two files that the seat does not wait for came. */
async function artArrival(page: Page): Promise<number> {
  const arrival = await page.waitForFunction(() => {
    const files = performance.getEntriesByType("resource");
    const art = [/faces-.*\.svg/, /\.woff2$/].map((pattern) => files.find(({ name }) => pattern.test(name)));
    return art.every((file) => file !== undefined) ? Math.max(...art.map((file) => file.startTime + file.duration)) : 0;
  });
  return arrival.jsonValue();
}

for (const slowdown of [1, SLOWDOWN]) {
  test(`an invite link, with the CPU slowed ${slowdown} times`, async ({ relay, newHost, newPlayer }) => {
    relay.delay(ROUND_TRIP_MS / 2);
    relay.delayConnecting(ROUND_TRIP_MS);
    const [seats, wholes]: [number[], number[]] = [[], []];
    for (let visit = 0; visit < VISITS; visit++) {
      const [code] = await newHost({ rules: "wild8", opponents: Array(9).fill("human") });
      // Under any name but loopback's the browser asks for gzip, as on a LAN.
      const page = await newPlayer({ ...PHONE, baseURL: relay.url.replace("127.0.0.1", "lan.test") });
      const devTools = await instrument(page, slowdown);
      await devTools.send("Network.enable");
      const link = { offline: false, latency: 0, downloadThroughput: BYTES_A_SECOND, uploadThroughput: BYTES_A_SECOND };
      await devTools.send("Network.emulateNetworkConditions", link);
      await page.addInitScript((seat) => Object.assign(window, { sighting: whenShown(seat) }), OWN_SEAT);

      const script = page.waitForResponse(/site-.*\.js$/);
      await page.goto(tableUrl(code), { waitUntil: "commit" });
      const shownAt = await page.evaluate<number>("sighting.then(({ shownAt }) => shownAt)");
      seats.push(shownAt);
      wholes.push(Math.max(shownAt, await artArrival(page)));
      expect((await script).headers()["content-encoding"]).toBe("gzip");
      await page.close();
    }
    report(`invite, seat shown, CPU / ${slowdown}`, seats);
    report(`invite, faces and typeface fetched too, CPU / ${slowdown}`, wholes);
  });
}
