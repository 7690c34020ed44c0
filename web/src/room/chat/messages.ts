import { formatDate, nameTagsAmong, type Person, withTag } from "../../i18n";
import type { ChatMessage } from "../../protocol.gen";

export type Channel = "room" | "global";

export const MAX_LENGTH = 500;
const MOST_KEPT = 200;
/** Lines from one author this close together share a heading. */
const RUN_GAP_MS = 3 * 60_000;

/** Adds a line in order. A reconnect replays history, so a line may come twice or late. */
export function withMessage(messages: readonly ChatMessage[], message: ChatMessage): readonly ChatMessage[] {
  if (messages.some(({ seq }) => seq === message.seq)) return messages;
  return [...messages, message].sort((a, b) => a.seq - b.seq).slice(-MOST_KEPT);
}

/** Neighbouring lines by one author. `tag` tells them from a namesake, if they have one; `label` is name and tag. */
export type Run = { first: ChatMessage; tag: string; label: string; lines: ChatMessage[] };

export const writer = ({ from, author, bot }: ChatMessage): Person => ({ name: from, author: bot ? null : author });

/** `people` is everyone that a writer might be taken for. */
export function groupRuns(messages: readonly ChatMessage[], people: readonly Person[]): Run[] {
  const runs: Run[] = [];
  const tagOf = nameTagsAmong(people);
  for (const message of messages) {
    const run = runs.at(-1);
    const last = run?.lines.at(-1);
    if (run && last?.author === message.author && last.from === message.from && message.at - last.at < RUN_GAP_MS) {
      run.lines.push(message);
      continue;
    }
    const tag = tagOf(writer(message));
    runs.push({ first: message, tag, label: withTag(message.from, tag), lines: [message] });
  }
  return runs;
}

/** The time, with as much of the date as is not today's. */
export function whenSent(sent: Date, now: Date): string {
  const today = sent.toDateString() === now.toDateString();
  return formatDate(sent, {
    year: sent.getFullYear() === now.getFullYear() ? undefined : "numeric",
    month: today ? undefined : "short",
    day: today ? undefined : "numeric",
    hour: "numeric",
    minute: "2-digit",
  });
}
