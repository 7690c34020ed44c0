/** What a key asks for. `color` is an index into the colours, in the picker's order. */
export type Shortcut =
  | { type: "draw" | "uno" | "catch" | "challenge" | "jump_in" | "hint" | "pause" | "cancel" }
  | { type: "color"; index: number }
  | { type: "move"; by: 1 | -1 }
  | { type: "jump"; to: "first" | "last" }
  | { type: "playable"; by: 1 | -1 };

const SHORTCUTS: Record<string, Shortcut> = {
  d: { type: "draw" },
  u: { type: "uno" },
  c: { type: "catch" },
  b: { type: "challenge" },
  j: { type: "jump_in" },
  h: { type: "hint" },
  p: { type: "pause" },
  escape: { type: "cancel" },
  arrowleft: { type: "move", by: -1 },
  arrowright: { type: "move", by: 1 },
  arrowup: { type: "playable", by: -1 },
  arrowdown: { type: "playable", by: 1 },
  home: { type: "jump", to: "first" },
  end: { type: "jump", to: "last" },
  1: { type: "color", index: 0 },
  2: { type: "color", index: 1 },
  3: { type: "color", index: 2 },
  4: { type: "color", index: 3 },
};

/** A key that types no Latin letter or digit, as on a Cyrillic or a French keyboard, goes by where it is. */
export function shortcutOf({ key, code }: Pick<KeyboardEvent, "key" | "code">): Shortcut | undefined {
  const byPlace = key.length === 1 && !/[a-z0-9]/i.test(key);
  return SHORTCUTS[(byPlace ? code.replace(/^(Key|Digit)/, "") : key).toLowerCase()];
}

/**
 * The card that a key moves to, or null for other keys. Left and right step through the hand and wrap;
 * up and down stop only at playable cards, if there are any. `from` is -1 when no card has the focus.
 */
export function cardAfter(shortcut: Shortcut, from: number, playable: readonly boolean[]): number | null {
  const count = playable.length;
  if (count === 0) return null;
  if (shortcut.type === "jump") return shortcut.to === "first" ? 0 : count - 1;
  if (shortcut.type !== "move" && shortcut.type !== "playable") return null;
  const skipping = shortcut.type === "playable" && playable.includes(true);
  let index = from < 0 && shortcut.by < 0 ? 0 : from;
  do index = (index + shortcut.by + count) % count;
  while (skipping && !playable[index]);
  return index;
}
