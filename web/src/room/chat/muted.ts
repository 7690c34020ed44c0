import { useSyncExternalStore } from "react";
import { readSetting, writeSetting } from "../../connection/storage";

/** The name that each muted author had, by author id. */
type Muted = ReadonlyMap<string, string>;

const NOBODY: Muted = new Map();
const listeners = new Set<() => void>();
let muted: Muted | undefined;

function current(): Muted {
  muted ??= new Map(new URLSearchParams(readSetting("muted-authors") ?? ""));
  return muted;
}

function save(entries: [string, string][]): void {
  muted = new Map(entries);
  writeSetting("muted-authors", new URLSearchParams(entries).toString());
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const mute = (author: string, name: string): void => save([...current(), [author, name]]);

export const unmute = (author: string): void => save([...current()].filter(([id]) => id !== author));

/** Muting is private to this browser, and covers every room and the lobby. */
export const useMuted = (): Muted => useSyncExternalStore(subscribe, current, () => NOBODY);
