import { test } from "../support/fixtures";
import { button, card, crowd, deal, doctorViews, STILL, tableUrl } from "./table.ts";

test.use(STILL);
test("shots", async ({ page, server, watchdog }) => {
  watchdog.allow(/404/);
  let c = [4, true] as [number, boolean];
  let katch = false;
  await doctorViews(page, (v) => {
    const w = crowd(v, ...c);
    if (katch && w.round && c[1]) w.round = { ...w.round, moves: [...w.round.moves, { type: "catch_uno", seat: 2 }] };
    return w;
  });
  const code = await deal(
    server,
    {
      hands: [["red-1", "red-5", "blue-2", "wild", "green-7", "yellow-skip", "blue-draw2"], 7],
      top: "red-3",
      deck: ["red-9"],
    },
    page,
    {},
    { opponents: ["easy"] },
  );
  for (const [n, seated] of JSON.parse(process.env.CASES ?? "[[4,true],[10,true],[10,false]]")) {
    c = [n, seated];
    katch = true;
    await page.goto(tableUrl(code));
    await page.locator("[data-part=piles]").waitFor();
    for (const [width, height] of [
      [1280, 800],
      [390, 664],
      [360, 640],
      [568, 300],
      [844, 390],
    ]) {
      await page.setViewportSize({ width, height });
      await page.waitForTimeout(200);
      await page.screenshot({ path: `/tmp/model/s-${n}${seated ? "" : "w"}-${width}.png` });
    }
  }
});
