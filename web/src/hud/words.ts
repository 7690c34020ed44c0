import { type Message, t } from "../i18n";

/** Whole sentences, one after another. */
export const paragraph = (sentences: readonly Message[]): string => sentences.map((sentence) => t(sentence)).join(" ");
