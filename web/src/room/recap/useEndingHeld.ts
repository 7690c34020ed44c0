import { useEffect, useEffectEvent, useState } from "react";
import type { State } from "../../game/state";
import { BRISK } from "../../game/style";

const HOLD_MS = BRISK.flightMs + 1000;

/** True once the winning card has landed and been held for a second, so that the recap may cover it. */
export function useEndingHeld({ sawEnding, cues }: Pick<State, "sawEnding" | "cues">): boolean {
  const [held, setHeld] = useState(false);
  // A knock-out that ends the round comes only after the cards that cause it.
  const waitMs = useEffectEvent(() => cues.findLast(({ type }) => type === "headline")?.delayMs ?? 0);
  useEffect(() => {
    if (!sawEnding) return;
    const timer = setTimeout(() => setHeld(true), waitMs() + HOLD_MS);
    return () => clearTimeout(timer);
  }, [sawEnding]);
  return held;
}
