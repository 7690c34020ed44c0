import type { ChatMessage } from "../../protocol.gen";

export type Channel = "room" | "global";

export const MAX_LENGTH = 500;
const TAG_LENGTH = 4;
const MOST_KEPT = 200;
/** Lines from one author this close together share a heading. */
const RUN_GAP_MS = 3 * 60_000;

/** Characters as a person counts them, which is how the server counts too. */
export function countCharacters(text: string): number {
  return [...new Intl.Segmenter().segment(text)].length;
}

/** Adds a line in order. A reconnect replays history, so a line may come twice or late. */
export function withMessage(messages: readonly ChatMessage[], message: ChatMessage): readonly ChatMessage[] {
  if (messages.some(({ seq }) => seq === message.seq)) return messages;
  return [...messages, message].sort((a, b) => a.seq - b.seq).slice(-MOST_KEPT);
}

/** Neighbouring lines by one author. `tag` tells them from a namesake, if they have one; `label` is name and tag. */
export type Run = { first: ChatMessage; tag: string; label: string; lines: ChatMessage[] };

const plain = (name: string) => name.normalize("NFKC").toLowerCase();

export function groupRuns(messages: readonly ChatMessage[]): Run[] {
  const runs: Run[] = [];
  for (const message of messages) {
    const run = runs.at(-1);
    const last = run?.lines.at(-1);
    if (run && last?.author === message.author && last.from === message.from && message.at - last.at < RUN_GAP_MS) {
      run.lines.push(message);
      continue;
    }
    const name = plain(message.from);
    const shared =
      !message.bot && messages.some(({ author, from }) => author !== message.author && plain(from) === name);
    const tag = shared ? `#${message.author.slice(-TAG_LENGTH)}` : "";
    runs.push({ first: message, tag, label: `${message.from} ${tag}`.trim(), lines: [message] });
  }
  return runs;
}
