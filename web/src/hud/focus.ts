import type { Seat } from "../protocol.gen";

/** Both views mark these places in their HTML with `data-anchor`, for whatever flies, floats or takes the focus. */
export type Anchor = "deck" | "pile" | "hand" | "picker" | "seats" | `seat-${Seat}` | `card-${number}`;

export const anchorElement = (anchor: Anchor) => document.querySelector<HTMLElement>(`[data-anchor="${anchor}"]`);

/** Places where keys mean something else. Mark further ones with `data-own-keys`. */
const OWN_KEYS = "input, textarea, select, dialog, [role=dialog], [role=tablist], [data-own-keys]";

/** True when the game may take keys, or the focus, from this element. */
export const yieldsKeys = (element: EventTarget | null): boolean =>
  !(element instanceof Element && element.closest(OWN_KEYS));

let usingKeys = false;
let lastFocused: EventTarget | null = null;

if (typeof document !== "undefined") {
  document.addEventListener("keydown", () => (usingKeys = true), true);
  document.addEventListener("pointerdown", () => (usingKeys = false), true);
  document.addEventListener("focusin", ({ target }) => (lastFocused = target), true);
}

/**
 * True when the focused control has disappeared from under someone who is using the keyboard.
 * The body also has the focus for an instant in the middle of a Tab, and must be left alone then.
 */
export function keyboardAdrift(): boolean {
  if (!usingKeys || document.activeElement !== document.body || !(lastFocused instanceof Element)) return false;
  return !lastFocused.isConnected || getComputedStyle(lastFocused).visibility === "hidden";
}

/** Gives the keys back to the game: at the hand's Tab stop, if there is a hand. */
export function focusHand(): void {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  anchorElement("hand")?.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
}
