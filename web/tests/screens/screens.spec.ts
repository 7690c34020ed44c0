import { join } from "node:path";
import type { Page } from "@playwright/test";
import { TAIL_MS } from "../../src/hud/press";
import { LANGUAGES } from "../../src/i18n/languages";
import { expect, SCREENS, test } from "../support/fixtures";
import { pseudo, speakPseudo } from "../support/pseudo-locale";
import { STILL } from "../table/table";
import { APART } from "./apart.scenes";
import { clipped } from "./clipped";
import { SITE } from "./site.scenes";
import { type Stage, switchTo, TYPED } from "./stage";
import { CROWD, DUEL, ROUND } from "./table.scenes";
import { TROUBLE } from "./trouble.scenes";
import { untranslated } from "./untranslated";

const { WILD8_SHOTS: shots, WILD8_LANGUAGES: wanted, WILD8_SCREEN: screen } = process.env;

const PSEUDO = "pseudo";
/** The pseudo-locale takes this one's place, since the browser writes its lists and dates with no Latin letter. */
const CARRIER = "ru";

const tags = wanted?.split(",") ?? (shots ? LANGUAGES.map(({ tag }) => tag) : [PSEUDO]);
if (tags.includes(PSEUDO) && tags.includes(CARRIER)) throw new Error(`Ask for ${PSEUDO} or ${CARRIER}, not both`);
const [width, height] = screen?.split("x").map(Number) ?? [];

test.use({
  ...STILL,
  serverOptions: { frozenClock: true, botDelayMs: 60_000 },
  viewport: width && height ? { width, height } : SCREENS.smallPhone,
  actionTimeout: 15_000,
});
test.describe.configure({ mode: "parallel" });

async function faultsIn(page: Page, tag: string, picture: string): Promise<string[]> {
  await switchTo(page, tag === PSEUDO ? CARRIER : tag);
  if (shots) await page.screenshot({ path: join(shots, tag, `${picture}.png`) });
  return [...(await clipped(page)), ...(tag === PSEUDO ? await untranslated(page, TYPED) : [])];
}

const WALKS = { site: SITE, round: ROUND, crowd: CROWD, duel: DUEL, apart: APART, trouble: TROUBLE };

for (const [walk, scenes] of Object.entries(WALKS)) {
  test.describe(() => {
    test.use({ newcomer: scenes === DUEL });

    test(`${walk}: each screen is translated, and has room for its words`, async ({
      page,
      server,
      watchdog,
      newPerson,
      newHost,
      newWatcher,
    }) => {
      test.slow(tags.length > 1);
      watchdog.allow(/status of 4\d\d/);
      if (scenes === TROUBLE) watchdog.allow(/WebSocket connection|^Request to http:\/\/127\.0\.0\.1/);
      if (tags.includes(PSEUDO)) await speakPseudo(page, CARRIER);
      // A scene stops the clock to keep a passing message on show.
      await page.clock.install();
      const stage: Stage = { page, server, newPerson, newHost, newWatcher, code: "", others: [] };
      for (const [index, [name, reach]] of Object.entries(scenes).entries()) {
        await test.step(name, () => reach(stage));
        const picture = `${walk}-${String(index + 1).padStart(2, "0")}-${name}`;
        for (const tag of tags) expect.soft(await faultsIn(page, tag, picture), `${name} in ${tag}`).toEqual([]);
        await switchTo(page, "en");
        await page.clock.resume();
        await page.clock.fastForward(TAIL_MS);
      }
    });
  });
}

test("the checks find each kind of fault", async ({ page }) => {
  for (const english of ["A", "Keep", "Take 4", "Waiting for a seat…"]) {
    expect(pseudo(english).length).toBeGreaterThanOrEqual(english.length * 1.4);
  }
  const narrow = "width: 20px; white-space: nowrap";
  const shortened = `${narrow}; overflow: hidden; text-overflow: ellipsis`;
  await page.setContent(`
    <title>Tab</title>
    <p style="${shortened}">${pseudo("Shortened")}</p>
    <p style="${shortened}" translate="no">Grandma Wilhelmina Brown</p>
    <p style="height: 20px; width: 30px; overflow: hidden">ééñ ééñ</p>
    <button style="${narrow}" aria-label="Label" title="Title">śṕíłł</button>
    <p style="margin-left: 100vw">áŵáý</p>
    <p>üñďéŕ</p><p style="margin-top: -32px">öṽéŕ</p>
    <input style="${narrow}" placeholder="Placeholder">
    <p hidden>Wild8 K7XQ2M Text</p>`);
  expect(await clipped(page)).toEqual([
    `"${pseudo("Shortened")}" is cut short`,
    '"ééñ ééñ" is cut short',
    '"śṕíłł" spills out of its box',
    '"áŵáý" is off the screen',
    '"üñďéŕ" overlaps "öṽéŕ"',
    '"Placeholder" is cut short in its field',
    "The page scrolls sideways",
  ]);
  const english = ["Tab", "Label", "Title", "Placeholder", "Wild8 K7XQ2M Text"];
  expect(await untranslated(page, TYPED)).toEqual(english.map((text) => `"${text}" is not translated`));
});
