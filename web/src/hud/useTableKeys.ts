import { useEffect, useEffectEvent } from "react";
import { COLORS } from "../cards/card";
import type { Intent } from "../game/intent";
import type { Table } from "../game/table";
import { letterKeys } from "../settings";
import { anchorElement, yieldsKeys } from "./focus";
import { cardAfter, type Shortcut, shortcutOf } from "./shortcuts";

const travels = ({ type }: Shortcut) => type === "move" || type === "jump" || type === "playable";

function intentOf(shortcut: Shortcut, table: Table): Intent | null {
  switch (shortcut.type) {
    case "draw":
      return { type: table.canKeep ? "keep" : "draw" };
    case "uno":
      return { type: "call_uno" };
    case "catch": {
      const [seat] = table.catchable;
      return seat === undefined ? null : { type: "catch_uno", seat };
    }
    case "challenge":
    case "hint":
      return { type: shortcut.type };
    case "pause":
      return { type: table.view.paused ? "resume" : "pause" };
    case "jump_in": {
      const [id] = table.playable;
      return table.canJumpIn && id !== undefined ? { type: "pick", id, touch: false } : null;
    }
    case "color": {
      const color = COLORS[shortcut.index];
      return color ? { type: "name_color", color } : null;
    }
    case "cancel":
      return { type: "put_down" };
    case "move":
    case "jump":
    case "playable":
      return null;
  }
}

const swapButtons = () => [...(anchorElement("seats")?.querySelectorAll<HTMLElement>("[data-swap]") ?? [])];

/** The seats while a swap is owed, the colour picker while it is open, and the hand otherwise. */
function choices(table: Table): HTMLElement[] {
  if (table.swapTargets.length > 0) return swapButtons();
  return [...(anchorElement(table.compose.type === "color" ? "picker" : "hand")?.querySelectorAll("button") ?? [])];
}

function moveFocus(shortcut: Shortcut, table: Table): void {
  const buttons = choices(table);
  const from = buttons.findIndex((button) => button.matches(":focus"));
  const playable = buttons.map((button) => button.hasAttribute("data-playable"));
  buttons[cardAfter(shortcut, from, playable) ?? -1]?.focus();
}

/** The page's one key handler. It listens on the whole page, so that the game's keys work wherever the focus is. */
export function useTableKeys(table: Table | null, act: (intent: Intent) => void): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (!table || !yieldsKeys(event.target) || (event.key.length === 1 && !letterKeys.getState())) return;
    // A held Enter would press whatever takes the focus next: a colour, a drawn card, the next card in the hand.
    if (event.repeat && event.key === "Enter") event.preventDefault();
    const shortcut = shortcutOf(event);
    if (!shortcut || table.view.round.result || (event.repeat && !travels(shortcut))) return;
    if (shortcut.type !== "cancel") event.preventDefault();
    const intent = intentOf(shortcut, table);
    if (intent) act(intent);
    else moveFocus(shortcut, table);
  });
  useEffect(() => {
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  }, []);

  const swapping = !!table?.swapTargets.length;
  useEffect(() => {
    if (swapping && yieldsKeys(document.activeElement)) swapButtons()[0]?.focus();
  }, [swapping]);
}
