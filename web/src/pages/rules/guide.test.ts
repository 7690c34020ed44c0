import { expect, test } from "vitest";
import { t } from "../../i18n";
import type { HouseRules } from "../../protocol.gen";
import { inForce, STACKINGS } from "../../room/table/options";
import { CLASSIC, finePrint, guideTo, stackExample, type TableRules } from "./guide";

const withRules = (house: Partial<HouseRules>): TableRules => ({
  ...CLASSIC,
  house_rules: { ...CLASSIC.house_rules, ...house },
});
const MAYHEM: TableRules = { ...CLASSIC, rules: "mayhem", house_rules: inForce("mayhem", CLASSIC.house_rules) };

function titles(table: TableRules): string[] {
  const { mayhem, play, choices } = guideTo(table);
  return [...mayhem, ...play, ...choices].map(({ title }) => t(title));
}

function text(table: TableRules): string {
  const { mayhem, options, cards, play, choices, keys } = guideTo(table);
  return [
    ...options.flatMap((option) => finePrint(option, table) ?? []),
    ...cards.map(({ effect }) => effect),
    ...[...mayhem, ...play, ...choices].flatMap(({ title, body }) => [title, body]),
    ...keys.map(({ does }) => does),
  ]
    .map((line) => t(line))
    .join("\n");
}

test("a Classic table hears of no house rule, and nothing of the solo game", () => {
  expect(guideTo(CLASSIC).options).toEqual([]);
  expect(titles(CLASSIC)).toEqual([
    ...["Drawing", "Calling UNO", "No stacking", "The clock", "Dropping out", "Bots"],
    ...["A +4 needs no excuse", "An empty room stands still", "When the deck runs out"],
  ]);
});

test.each<[string, TableRules, RegExp]>([
  ["stacking", withRules({ stacking: "same" }), /No stacking|draws \d and misses|on anything/],
  ["challenges", withRules({ challenge: true }), /nobody can challenge|straight away/],
  ["drawing until playable", withRules({ draw_until_playable: true }), /one card a turn/],
  ["must play", withRules({ force_play: true }), /even when you could play|keep/],
  ["automatic UNO", withRules({ auto_uno: true, seven_zero: true }), /UNO|catch/i],
  ["no clock", { ...CLASSIC, turn_seconds: null }, /Run out|full clock/],
  ["a longer clock", { ...CLASSIC, turn_seconds: 45 }, /30 seconds/],
  ["Mayhem", MAYHEM, /No stacking|needs no excuse|one card a turn|winner’s last card/],
])("a table with %s is not told what holds only in Classic", (_, table, classicOnly) => {
  expect(text(CLASSIC)).toMatch(classicOnly);
  expect(text(table)).not.toMatch(classicOnly);
});

test("a Mayhem table is shown its own deck, its fixed options and the knock-out", () => {
  const { cards, options } = guideTo(MAYHEM);
  expect(cards.map(({ card }) => card).filter((card) => card.startsWith("wild"))).toEqual([
    ...["wild-reverse-draw4", "wild-draw6", "wild-draw10", "wild-roulette"],
  ]);
  expect(options).toEqual(["stacking", "seven_zero", "draw_until_playable", "force_play"]);
  expect(titles(MAYHEM)[0]).toBe("25 cards and you are out");
  expect(text(MAYHEM)).toContain("nobody draws, and no hands move");
});

test("the pictured stack shows what each kind of stacking allows", () => {
  expect(STACKINGS.slice(1).map((stacking) => stackExample(withRules({ stacking })))).toEqual([
    ["green-draw2", "yellow-draw2", "red-draw2"],
    ["green-draw2", "yellow-draw2", "wild-draw4"],
    ["green-draw2", "wild-draw4", "red-draw2"],
  ]);
});

test("a key is listed only where it does something", () => {
  const letters = (table: TableRules) =>
    guideTo(table).keys.flatMap(({ keys }) => keys.filter((key) => /^[A-Z]$/.test(key)));
  expect(letters(CLASSIC)).toEqual(["D", "U", "C"]);
  expect(letters(withRules({ auto_uno: true, challenge: true, jump_in: true }))).toEqual(["D", "D", "B", "J"]);
});
