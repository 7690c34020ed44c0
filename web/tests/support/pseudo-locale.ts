import { isLiteralElement, parse } from "@formatjs/icu-messageformat-parser";
import type { BrowserContext, Page } from "@playwright/test";
import { readCatalogue } from "../../scripts/compile-messages";
import { elementsOf } from "../../src/i18n/placeholders";

const PLAIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const ACCENTED = "áḅçďéƒğĥíĵķłṃñöṕɋŕšťüṽŵẋýžÁḄÇĎÉḞĞĤÍĴĶŁṂÑÖṔɊŔŠŤÜṼŴẊÝŽ";
const GROWTH_PERCENT = 40;

/** English with no plain letter left, and at least 40% longer: "Draw" is "Ďŕáŵáŵ". */
export function pseudo(english: string): string {
  let added = 0;
  return english
    .replace(/([a-z]+)([^a-z]*)/gi, (word, letters: string, marks: string, at: number) => {
      // A word also makes up for the spaces and marks beside it.
      const extra = Math.ceil(((at + word.length) * GROWTH_PERCENT) / 100) - added;
      added += extra;
      return letters + letters.repeat(extra).slice(-extra).toLowerCase() + marks;
    })
    .replace(/[a-z]/gi, (letter) => ACCENTED.charAt(PLAIN.indexOf(letter)));
}

function pseudoMessages() {
  const english = [...readCatalogue("en").values()].flatMap((file) => Object.entries(file));
  const messages = Object.fromEntries(english.map(([id, text]) => [id, parse(text)]));
  for (const element of elementsOf(Object.values(messages).flat())) {
    if (isLiteralElement(element)) element.value = pseudo(element.value);
  }
  return messages;
}

/** Gives these pages the pseudo-locale wherever they would fetch this language. Call it before they open. */
export async function speakPseudo(pages: Page | BrowserContext, inPlaceOf = "en"): Promise<void> {
  const json = pseudoMessages();
  await pages.route(`**/assets/words-${inPlaceOf}-*.json`, (route) => route.fulfill({ json }));
}
