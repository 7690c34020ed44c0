import { type Message, message, t } from "../i18n";

/** Whole sentences, one after another. Not every language puts a space between them. */
export const paragraph = (sentences: readonly Message[]): string =>
  sentences.length === 0 ? "" : t(sentences.reduceRight((rest, first) => message("site.sentences", { first, rest })));
