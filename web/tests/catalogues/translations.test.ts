import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { readCatalogue, writtenTags } from "../../scripts/compile-messages";
import { faultsOf, type Texts } from "./faults";

const textsOf = (tag: string): Texts => Object.assign({}, ...readCatalogue(tag).values());

describe.each(writtenTags())("language %s", (tag) => {
  test("has every message, with its values, cases and plural forms", () => {
    const faults = faultsOf(tag, textsOf(tag), textsOf("en"));
    if (faults.length > 0) expect.fail(`${faults.length} in ${tag}:\n${faults.join("\n")}`);
  });

  test("keeps each message in the file that its id starts with", () => {
    const misplaced = [...readCatalogue(tag)].flatMap(([file, texts]) =>
      Object.keys(texts).filter((id) => !id.startsWith(`${file}.`)),
    );
    expect(misplaced).toEqual([]);
  });
});

test("every folder is listed in languages.ts", () => {
  const files = readdirSync(new URL("../../src/i18n", import.meta.url), { recursive: true, encoding: "utf8" });
  const folders = files.flatMap((file) => /^([\w-]+).\w+\.json$/.exec(file)?.[1] ?? []);
  expect(new Set(folders)).toEqual(new Set(writtenTags()));
});

const DREW = "{whoIsYou, select, true {You} other {{who}}} drew {count, plural, one {a card} other {#}}.";
const RUSSIAN = "one {# карту} few {# карты} many {# карт} other {# карты}";

test.each([
  ["ru", "Take {count}", `Взять {count, plural, ${RUSSIAN}}`],
  ["zh", DREW, "{whoIsYou, select, true {你} other {{who}}}摸了{count}张牌。"],
  ["de", "{who}'s turn", "{whoIsYou, select, true {Du bist} other {{who} ist}} dran"],
  ["de", "{face, select, 8 {an 8} other {a {face}}}", "eine {face}"],
  ["de", "{place, selectordinal, =1 {first} one {#st} two {#nd} few {#rd} other {#th}}", "Platz {place}"],
  ["ru", "Play {card}", "{form, select, acc {a} other {b}} {card__acc}"],
])("a translator into %s may turn %j into %j", (tag, english, text) => {
  expect(faultsOf(tag, { id: text }, { id: english })).toEqual([]);
});

test.each([
  ["de", "Mute {name}", "Stumm", "lacks {name}"],
  ["de", "Mute", "{name} stumm", "has {name}"],
  ["de", "A <accent>link</accent>", "Ein Link", "lacks <accent>"],
  ["de", DREW, "{who} zieht {count}", 'lacks the case "true" of {whoIsYou}'],
  ["de", "{count, plural, =0 {None} other {#}}", "{count}", 'lacks the case "=0"'],
  ["ru", "Take {count}", "{count, plural, one {# карту} other {# карт}}", "lacks many, few"],
  ["ja", "Take {count}", "{count, plural, one {#} other {#}}", "has only other"],
  ["de", "Mute {name}", "{name, plural, one {#} other {#}}", "is not a number"],
  ["de", "Play {color}", "{color, select, red {Rot} other {{color}}}", "cannot be selected on"],
  ["ru", "Play {card}", "{card__acc}", 'the form "acc"'],
  ["fr", "Seat of {name}", "Place d'{name}", "prints a brace"],
  ["de", "Mute", "{Stumm", "is not an ICU message"],
])("a translator into %s may not turn %j into %j", (tag, english, text, fault) => {
  expect(faultsOf(tag, { id: text }, { id: english }).join("\n")).toContain(fault);
});

test("a message may be neither missing nor made up", () => {
  expect(faultsOf("de", { new: "Neu" }, { old: "Old" })).toEqual(["old: is missing", "new: is not in the English"]);
});
