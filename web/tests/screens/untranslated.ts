import type { Page } from "@playwright/test";
import { NO_MERCY_TITLE, NO_MERCY_UNBROKEN } from "../../src/cards/title";

/** The brand, addresses, room codes, a namesake's tag, and the letters of keys. */
const NEVER_TRANSLATED = [
  "Wild8 Bot",
  /Wild8?/,
  NO_MERCY_TITLE.join(" "),
  NO_MERCY_TITLE[1],
  NO_MERCY_UNBROKEN,
  /\S*\/wild8\S*/,
  /\b[A-Z2-9]{6}\b/,
  /#[\da-f]{4}/,
  /^[A-Z]$/,
];

/** Runs in the page. Hidden text counts, since a screen reader speaks it. */
function everythingSaid(): string[] {
  const said = [document.title];
  const attributes = ["aria-label", "aria-valuetext", "aria-description", "title", "placeholder", "alt", "data-label"];
  // An element with its own `lang` names a language, in that language.
  for (const element of document.body.querySelectorAll(":not(script, noscript, body [lang], body [lang] *)")) {
    for (const name of attributes) said.push(element.getAttribute(name) ?? "");
    for (const node of element.childNodes) if (node instanceof Text) said.push(node.data);
    if (element instanceof HTMLInputElement && element.type === "text") said.push(element.value);
  }
  return said;
}

/** Under the pseudo-locale: whatever still has a plain letter, apart from what people have `typed`. */
export async function untranslated(page: Page, typed: readonly string[]): Promise<string[]> {
  const exempt = [...typed, ...NEVER_TRANSLATED].map((it) => (typeof it === "string" ? it : new RegExp(it, "g")));
  const rest = (text: string) => exempt.reduce<string>((left, pattern) => left.replaceAll(pattern, ""), text.trim());
  const said = new Set(await page.evaluate(everythingSaid));
  return [...said].filter((text) => /[a-z]/i.test(rest(text))).map((text) => `"${text}" is not translated`);
}
