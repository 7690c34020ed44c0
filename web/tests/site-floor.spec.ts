import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import type { CompatData, Identifier } from "@mdn/browser-compat-data";
import { expect, test } from "@playwright/test";
import postcss from "postcss";
import { CLIENT_DIR } from "./support/server";

const { css }: CompatData = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** As docs/client.md promises. */
const FLOOR = { chrome: 111, firefox: 128, safari: 16.4 } as const;

/** A browser that ignores one of these shows a plainer page that works as well. */
const POLISH = new Set([
  "-webkit-tap-highlight-color",
  "font-family",
  "hyphenate-limit-chars",
  "scrollbar-color",
  "scrollbar-width",
  "text-wrap",
  "word-break",
]);

function meetsFloor(feature: Identifier | undefined): boolean {
  const support = feature?.__compat?.support;
  if (!support) return true;
  return Object.entries(FLOOR).every(([browser, floor]) =>
    [support[browser as keyof typeof FLOOR] ?? []]
      .flat()
      .some(({ version_added: since, flags }) => since && !flags && Number.parseFloat(since.replace("≤", "")) <= floor),
  );
}

/** The properties, keywords, functions, selectors and at-rules in a style sheet that some browser of the floor lacks. */
function tooNew(sheet: string): string[] {
  const found = new Set<string>();
  const check = (name: string, feature: Identifier | undefined) => meetsFloor(feature) || found.add(name);
  postcss.parse(sheet).walk((node) => {
    if (node.type === "atrule") check(`@${node.name}`, css["at-rules"]?.[node.name]);
    if (node.type === "rule") {
      for (const [, name = ""] of node.selector.matchAll(/(?<!\\):([a-z][a-z-]*)/g))
        check(`:${name}`, css.selectors?.[name]);
    }
    if (node.type !== "decl") return;
    // A shorthand's keywords are listed under its parts.
    const parts = Object.entries(css.properties ?? {}).filter(([name]) => `${name}-`.startsWith(`${node.prop}-`));
    check(node.prop, css.properties?.[node.prop]);
    for (const [, word = "", call] of node.value.matchAll(/([a-z][a-z-]*)(\()?/g)) {
      const listed = call
        ? [css.types?.[word], css.types?.color?.[word]]
        : parts.map(([, part]) => (part as Identifier)[word]);
      const known = listed.filter((feature) => feature !== undefined);
      if (known.length > 0 && !known.some(meetsFloor)) found.add(call ? `${word}()` : `${node.prop}: ${word}`);
    }
  });
  return [...found].filter((name) => !POLISH.has(name.replace(/(?<=.):.*/, "")));
}

test("the built styles need nothing newer than the oldest browsers that we name", () => {
  const assets = join(CLIENT_DIR, "assets");
  const sheets = readdirSync(assets).filter((name) => name.endsWith(".css"));
  expect(sheets).not.toEqual([]);
  expect(sheets.flatMap((name) => tooNew(readFileSync(join(assets, name), "utf8")))).toEqual([]);
});

test("a feature above the floor is noticed", () => {
  const sheet = "@starting-style { a:popover-open { grid-template: subgrid / auto; width: round(1px, 2px) } }";
  expect(tooNew(sheet)).toEqual(["@starting-style", ":popover-open", "grid-template: subgrid", "round()"]);
});
