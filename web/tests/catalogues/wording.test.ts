import { readFileSync } from "node:fs";
import { afterEach, expect, test } from "vitest";
import { paragraph } from "../../src/hud/words";
import { cardName, distinctName, message, shownName, t } from "../../src/i18n";
import { catalogue, install } from "../../src/i18n/catalogue";
import { bestLanguage, LANGUAGES } from "../../src/i18n/languages";
import { MOODS } from "../../src/i18n/made-up";
import { parse } from "./parser";

const english = catalogue.getState();
afterEach(() => catalogue.setState(english));

function speak(tag: string, texts: Record<string, string>): void {
  const messages = Object.fromEntries(Object.entries(texts).map(([id, text]) => [id, parse(text)]));
  install(bestLanguage([tag], LANGUAGES), english.parts, { ...english.messages, ...messages });
}

/** Shows the isolates: [ is left to right, and ( goes by its first letter. */
const marked = (text: string) => text.replaceAll("\u2066", "[").replaceAll("\u2068", "(").replaceAll("\u2069", ")");

test.each([
  [["es-MX", "en"], "es"],
  [["pt-PT"], "pt"],
  [["zh-Hant-TW"], "zh"],
  [["nl", "de"], "de"],
  [["", "en-GB", "fr"], "en"],
  [["est"], "en"],
])("a browser that asks for %j gets %s", (wishes, tag) => {
  expect(bestLanguage(wishes, LANGUAGES).tag).toBe(tag);
});

test("the moods are the server's", () => {
  const source = readFileSync(new URL("../../../crates/room/src/persona.rs", import.meta.url), "utf8");
  const [list = ""] = /const MOODS.*?\];/s.exec(source) ?? [];
  expect(list.toLowerCase().match(/(?<=")\w+(?=")/g)).toEqual(MOODS);
});

test("made-up names are read in the reader's language, even in what was said before, and typed ones are not", () => {
  const otters = ["0000aaaa", "0000bbbb"].map((author) => ({ name: "Witty Otter", author }));
  const said = message("game.left", { name: distinctName({ name: "Witty Otter", author: "0000aaaa" }, otters) });
  speak("es", {
    "faces.animal.otter": "Nutria",
    "faces.animal.fox": "Zorro",
    "faces.gender": "{animal, select, otter {f} other {m}}",
    "faces.mood.witty": "{form, select, f {Ingeniosa} other {Ingenioso}}",
    "faces.madeUp": "{animal} {mood}",
  });
  expect(["Witty Otter", "Witty Fox", "Fox"].map(shownName)).toEqual(["Nutria Ingeniosa", "Zorro Ingenioso", "Zorro"]);
  const typed = ["fox", "Mr Fox", "Witty", "Witty Fox 2", "WITTY FOX"];
  expect(typed.map(shownName)).toEqual(typed);
  expect(t(said)).toBe("Nutria Ingeniosa #aaaa left.");
  expect(distinctName({ name: "Zorro", author: "0000cccc" }, [{ name: "Fox", author: null }])).toBe("Zorro #cccc");
});

test("a form reaches the messages inside a value, and no others", () => {
  speak("ru", {
    "cards.colored": "{form, select, acc {красную} other {красная}} {face}",
    "cards.face": "{form, select, acc {семёрку} other {семёрка}}",
    "game.spoken.got": "{cards__acc}; {cards}",
  });
  expect(t("game.spoken.got", { cards: [cardName("red-7")] })).toBe("красную семёрку; красная семёрка");
});

test("a language chooses what stands between sentences", () => {
  speak("zh", { "site.sentences": "{first}{rest}", "game.paused": "暂停。", "game.resumed": "继续。" });
  expect(paragraph([message("game.paused"), message("game.resumed")])).toBe("暂停。继续。");
});

test("in English, only a name that runs right to left is isolated", () => {
  const drew = (name: string) => marked(t("game.drew", { who: { name, you: false }, count: 2 }));
  expect(["Mia", "ليلى"].map(drew)).toEqual(["Mia drew 2.", "(ليلى) drew 2."]);
});

test("in Arabic, names, codes and figures are isolated, and keys still select", () => {
  speak("ar", {});
  expect(
    [
      t("game.stacked", { who: { name: "mia #3f9a", you: false }, stack: 12 }),
      t("seat.meter", { count: 3, limit: 25 }),
      t("recap.gain", { points: 1200 }),
      t("play.room", { code: "23XQ2M" }),
      t(cardName("red-draw2")),
    ].map(marked),
  ).toEqual(["((mia) (#3f9a)) faces [+12).", "[3/25)", "[+1,200)", "Room (23XQ2M)", "Red Draw Two"]);
});

test("in Arabic, a lone UNO! keeps its mark on the right, and a sentence ends on the left", () => {
  speak("ar", { "solo.sayUno": "أقول UNO!" });
  expect([t("hud.uno"), t("solo.sayUno")].map(marked)).toEqual(["[UNO!)", "أقول UNO!"]);
});

test.each(LANGUAGES)("in $tag, a table's company ends with the names, which alone may be cut short", ({ tag }) => {
  speak(tag, JSON.parse(readFileSync(new URL(`../../src/i18n/${tag}/home.json`, import.meta.url), "utf8")));
  expect(marked(t("home.company", { people: 1, bots: 0, names: ["Mia"] }))).toMatch(/Mia\)?$/);
});
