import { isLiteralElement, type MessageFormatElement } from "@formatjs/icu-messageformat-parser";
import type { BrowserContext, Page } from "@playwright/test";
import { elementsOf } from "../../src/i18n/placeholders";

const PLAIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const ACCENTED = "áḅçďéƒğĥíĵķłṃñöṕɋŕšťüṽŵẋýžÁḄÇĎÉḞĞĤÍĴĶŁṂÑÖṔɊŔŠŤÜṼŴẊÝŽ";
const GROWTH = 0.4;

/** English with no plain letter left, and each word 40% longer, rounded: "Draw" is "Ďŕáŵáŵ". */
export const pseudo = (english: string): string =>
  english
    .replace(/\S+ ?/g, (word) =>
      // A word also makes up for the space and the marks beside it.
      word.replace(/[a-z]+/i, (letters) => {
        const extra = Math.round(word.length * GROWTH);
        return (
          letters +
          letters
            .repeat(extra)
            .slice(letters.length * extra - extra)
            .toLowerCase()
        );
      }),
    )
    .replace(/[a-z]/gi, (letter) => ACCENTED.charAt(PLAIN.indexOf(letter)));

/** Gives these pages the pseudo-locale wherever they would fetch English. Call it before they open. */
export async function speakPseudo(pages: Page | BrowserContext): Promise<void> {
  await pages.route("**/assets/words-en-*.json", async (route) => {
    const messages: Record<string, MessageFormatElement[]> = await (await route.fetch()).json();
    for (const element of elementsOf(Object.values(messages).flat())) {
      if (isLiteralElement(element)) element.value = pseudo(element.value);
    }
    await route.fulfill({ json: messages });
  });
}
