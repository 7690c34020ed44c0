// Part of the early script, so it imports nothing large.
import versions from "virtual:catalogues";
import { chosenLanguage } from "../settings";
import { bestLanguage, LANGUAGES, type Language, type Part } from "./languages";
import type { Messages } from "./message";

const PATIENCE_MS = 20_000;

export const OFFERED = LANGUAGES.filter(({ tag }) => tag in versions);

/** The player's choice, or else the browser's. */
export const wantedLanguage = (): Language =>
  bestLanguage([chosenLanguage.getState() ?? "", ...navigator.languages], OFFERED);

const downloads = new Map<string, Promise<Messages>>();

async function fetchMessages(path: string): Promise<Messages> {
  // A browser that is too old to play has no timeouts, and still needs the words to say so.
  const response = await fetch(path, { signal: AbortSignal.timeout?.(PATIENCE_MS) });
  if (!response.ok) throw new Error(`${path} answered ${response.status}`);
  return response.json();
}

/** Fetches each file once, and again only if that failed. */
export function download({ tag }: Language, part: Part): Promise<Messages> {
  const path = `/assets/words-${tag}-${part}-${versions[tag]}.json`;
  const messages = downloads.get(path) ?? fetchMessages(path);
  downloads.set(path, messages);
  messages.catch(() => downloads.delete(path));
  return messages;
}
