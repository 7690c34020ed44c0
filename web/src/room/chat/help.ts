import { isMessageId, type Message, message, messageIds, t } from "../../i18n";
import type { ChatMessage, Help } from "../../protocol.gen";

/** What an empty chat offers to ask. */
export const STARTERS = ["rules", "this_table", "uno"];

/** Nothing for an id that the page lacks: its catalogue has not arrived, or the server is newer. */
const known = (id: string, values?: Message["values"]): Message | null =>
  isMessageId(id) ? message(id, values) : null;

export const question = (topic: string): Message | null => known(`bot.${topic}.question`);

function answer({ topic, case: variant, verdict, values, options = [] }: Help): Message | null {
  const listed = options.flatMap((option) => known(`bot.option.${option}`, values) ?? []);
  if (listed.length < options.length) return null;
  const plain = known(`bot.${topic}.${variant}`, { ...values, options: listed });
  return plain && verdict !== undefined ? message(verdict ? "bot.yes" : "bot.no", { answer: plain }) : plain;
}

/** A question asked with a button, or a built-in answer, for this page to word. Any other line is shown as it is. */
export function wording({ asks, help }: ChatMessage): Message | null {
  if (help) return answer(help);
  return asks ? question(asks) : null;
}

const plain = (text: string) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

/** Every topic that has a button, or those whose question has all the words of `search`. */
export function findTopics(search: string): string[] {
  const words = plain(search).split(/[\s?？؟¿]+/);
  return messageIds().flatMap((id) => {
    const topic = /^bot\.(\w+)\.question$/.exec(id)?.[1];
    return topic && words.every((word) => plain(t(id)).includes(word)) ? topic : [];
  });
}
