import { useEffect, useState } from "react";
import { BRISK } from "../../game/style";

const HOLD_MS = BRISK.flightMs + 1000;

/** True once the winning card has landed and been held for a second, so that the recap may cover it. */
export function useEndingHeld(sawEnding: boolean): boolean {
  const [held, setHeld] = useState(false);
  useEffect(() => {
    if (!sawEnding) return;
    const timer = setTimeout(() => setHeld(true), HOLD_MS);
    return () => clearTimeout(timer);
  }, [sawEnding]);
  return held;
}
