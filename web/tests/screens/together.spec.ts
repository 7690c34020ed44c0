import { parse } from "@formatjs/icu-messageformat-parser";
import type { Page } from "@playwright/test";
import { readCatalogue } from "../../scripts/compile-messages";
import { cardName, colorWord } from "../../src/i18n/cards";
import { install } from "../../src/i18n/catalogue";
import { t } from "../../src/i18n/format";
import { baseOf, bestLanguage, LANGUAGES } from "../../src/i18n/languages";
import type { MessageId, Messages, Values } from "../../src/i18n/message";
import type { Card } from "../../src/protocol.gen";
import { createRoom, expect, joinRoom, SCREENS, test } from "../support/fixtures";
import { button, narration, STILL, settle, tableUrl } from "../table/table";
import { switchTo } from "./stage";

test.use(STILL);

/** Words messages from a language's own files, so that a corrected translation breaks no test. */
function wordsOf(tag: string) {
  const texts = [...readCatalogue(tag).values()].flatMap((file) => Object.entries(file));
  const messages = Object.fromEntries(texts.map(([id, text]) => [id, parse(text)])) as Messages;
  return (id: MessageId, values?: Values): string => {
    install(bestLanguage([tag], LANGUAGES), ["main"], messages);
    return t(id, values);
  };
}

/** Where each of these words starts in the story, in pixels from the left. */
const placesOf = (page: Page, words: string[]) =>
  narration(page).evaluate((story, words) => {
    const text = document.createTreeWalker(story, NodeFilter.SHOW_TEXT).nextNode() as Text;
    return words.map((word) => {
      const range = document.createRange();
      range.setStart(text, text.data.indexOf(word));
      range.setEnd(text, text.data.indexOf(word) + 1);
      return range.getBoundingClientRect().left;
    });
  }, words);

test("three people play a round, and each reads it in their own language", async ({ server, newPlayer }) => {
  async function reader(locale: string, name: string) {
    const page = await newPlayer({ locale, reducedMotion: "reduce" });
    const say = wordsOf(baseOf(locale));
    const card = (card: Card) => {
      const { id, values } = cardName(card);
      return button(page, say(id, values));
    };
    return { page, name, say, card };
  }
  // Left to itself, a name's last mark would join the sentence round it, and change sides.
  const everyone = [
    await reader("de-AT", "Jo!"),
    await reader("ar-EG", "ليلى!"),
    await reader("ja", "Witty Otter"),
  ] as const;
  const [jo, laila, otter] = everyone;
  const code = await createRoom(jo.page, { rules: "wild8", name: jo.name, opponents: ["human", "human"] });
  for (const { page, name } of [laila, otter]) await joinRoom(page, code, name);
  for (const { page } of everyone) await page.goto(tableUrl(code));
  const hands: Card[][] = [
    ["red-1", "red-2"],
    ["red-4", "blue-9", "green-9"],
    ["red-5", "red-6", "red-8"],
  ];
  await server.nextDeal({ top: "red-3", hands });
  await button(jo.page, jo.say("waiting.start")).click();

  async function play(player: typeof jo, card: Card): Promise<void> {
    await player.card(card).click();
    for (const { page, name, say } of everyone) {
      const who = { name: player.name, you: name === player.name };
      await expect(narration(page)).toContainText(say("game.played", { who, card: cardName(card) }));
    }
  }

  await play(jo, "red-1");
  const [j, o, mark] = await placesOf(laila.page, ["J", "o!", "!"]);
  expect([j, o, mark]).toEqual([j, o, mark].toSorted((a = 0, b = 0) => a - b));
  await laila.card("blue-9").click();
  await expect(narration(laila.page)).toHaveText(
    laila.say("reason.must_match", { color: colorWord("red"), face: "1" }),
  );
  await play(laila, "red-4");
  const [first = 0, last = 0] = await placesOf(jo.page, ["ل", "!"]);
  expect(last).toBeLessThan(first);
  await jo.card("red-2").click();
  await expect(narration(jo.page)).toHaveText(jo.say("reason.not_your_turn"));
  await play(otter, "red-5");
  await jo.card("red-2").click();

  for (const { page, name, say } of everyone) {
    const who = { name: jo.name, you: name === jo.name };
    await expect(page.getByRole("heading", { name: say("game.won", { who }) })).toBeVisible();
    await expect(button(page, say("recap.rematch", { next: "rematch" }))).toBeVisible();
    const standings = page.getByRole("list", { name: say("recap.standings") });
    await expect(standings).toContainText(say("recap.hand", { end: "played", count: 2 }));
    await expect(standings).not.toContainText("Witty");
  }
  await expect(otter.page.getByRole("main")).toContainText(otter.say("faces.animal.otter"));
  await expect(laila.page.getByRole("main")).toContainText(laila.say("faces.animal.otter"));
});

/** What must not change sides. The colours move with the dock, so only their order counts. */
const geometry = (page: Page) =>
  page.evaluate(() => {
    const all = (selector: string) => [...document.querySelectorAll(selector)];
    const boxes = (selector: string) =>
      all(selector).flatMap((part) => {
        const { x, y, width, height } = part.getBoundingClientRect();
        return [x, y, width, height];
      });
    const colours = all("[data-anchor=picker] button").map((colour) => colour.getBoundingClientRect().x);
    return {
      seats: boxes("[data-anchor=seats] > li"),
      ring: boxes("[data-part=piles] > [role=img] > svg > path"),
      piles: boxes("[data-anchor=deck], [data-anchor=pile], [data-anchor=pile] path"),
      hand: boxes("[data-anchor=hand] > li"),
      faces: boxes("[data-anchor=hand] path"),
      colours: colours.map((x) => Math.sign(x - (colours[0] ?? 0)) * 100),
    };
  });

test("Arabic mirrors the page, and not the table", async ({ page, server }) => {
  const say = wordsOf("ar");
  await server.nextDeal({ top: "red-3", hands: [["red-draw2", "green-reverse", "blue-7", "wild"], 3, 4, 5] });
  await page.goto(tableUrl(await createRoom(page, { rules: "wild8", opponents: ["easy", "easy", "easy"] })));
  await button(page, "Wild").click();
  await expect(button(page, "Red")).toBeFocused();

  async function measure() {
    const found = [];
    for (const screen of [SCREENS.smallPhone, SCREENS.phoneLandscape, SCREENS.laptop]) {
      await page.setViewportSize(screen);
      await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
      await settle(page);
      found.push(await geometry(page));
    }
    return found;
  }
  const english = await measure();
  for (const parts of Object.values(english[0] ?? {})) expect(parts.length).toBeGreaterThan(2);
  await switchTo(page, "ar");
  const near = (_: string, value: unknown) => (typeof value === "number" ? expect.closeTo(value, -0.5) : value);
  expect(await measure()).toEqual(JSON.parse(JSON.stringify(english), near));
  expect((await button(page, say("play.leave")).boundingBox())?.x).toBeGreaterThan(SCREENS.laptop.width / 2);

  const cards = page.locator("[data-anchor=hand] button");
  await button(page, say("site.cancel")).press("Escape");
  // Until the picker has gone, the arrows move among its colours.
  await expect(cards.last()).toBeFocused();
  await cards.nth(1).press("ArrowRight");
  await expect(cards.nth(2)).toBeFocused();
});
