import { readdirSync, readFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { isLiteralElement, type MessageFormatElement } from "@formatjs/icu-messageformat-parser";
import { expect, test } from "vitest";
import { english } from "../../src/i18n/en";

const SOURCE = resolve(import.meta.dirname, "../../src");
const files = readdirSync(SOURCE, { recursive: true, encoding: "utf8" });
const read = (file: string) => readFileSync(join(SOURCE, file), "utf8");

const code = files
  .filter((file) => /\.tsx?$/.test(file) && !file.includes(".test."))
  .map(read)
  .join("\n");

/** Ids that the code builds, such as `door.${obstacle}.title`, as patterns with one group for each gap. */
const builtIds = [...code.matchAll(/`(\w+\.[\w.]*\$\{[^`]*)`/g)].map(
  ([, template = ""]) => new RegExp(`^${template.replace(/\$\{[^}]*\}/g, "(\\w+)").replaceAll(".", "\\.")}$`),
);

/** A gap counts only if the code knows the word that fills it, as a string or as a key. */
const knownWord = (word: string) => new RegExp(`"${word}"|\\b${word}:`).test(code);

function isUsed(id: string): boolean {
  return code.includes(`"${id}"`) || builtIds.some((pattern) => pattern.exec(id)?.slice(1).every(knownWord));
}

// The server chooses Wild8 Bot's answers, so a Rust test checks those.
test("no message is unused", () => {
  expect(Object.keys(english).filter((id) => !id.startsWith("bot.") && !isUsed(id))).toEqual([]);
});

test("a message is not counted as used because its neighbours are", () => {
  expect(["site.no_longer_said", "door.no_longer_said.title"].filter(isUsed)).toEqual([]);
});

test("every file is in the catalogue, and its ids start with its name, so that none can hide another", () => {
  const misplaced = files
    .filter((file) => /^i18n.en.\w+\.json$/.test(file))
    .flatMap((file) =>
      Object.keys(JSON.parse(read(file))).filter((id) => !(id in english && id.startsWith(basename(file, "json")))),
    );
  expect(misplaced).toEqual([]);
});

test("only the guide, which loads them, says the messages that are fetched on demand", () => {
  const sayers = files.filter((file) => /\.tsx?$/.test(file) && /["`]rules\.(?!html)\w/.test(read(file)));
  expect(sayers.filter((file) => !/^pages.rules.(?!RulesSheet)/.test(file))).toEqual([]);
});

test("the words are plain, and colour has one spelling", () => {
  const saidBy = (elements: readonly MessageFormatElement[]): string[] =>
    elements.flatMap((element) => {
      if (isLiteralElement(element)) return element.value;
      if ("options" in element) return Object.values(element.options).flatMap(({ value }) => saidBy(value));
      return "children" in element ? saidBy(element.children) : [];
    });
  const said = Object.values(english).flatMap((compiled) => saidBy(compiled as unknown as MessageFormatElement[]));
  expect(said).toContain("Pick a colour");
  expect(said.filter((words) => /\b(fold|forfeit|color)/i.test(words))).toEqual([]);
});
