import { useEffect, useReducer } from "react";

export const DANGER_SECONDS = 5;

/** Whole seconds until `deadline`, a time on the clock of `performance.now()`. Renders again as each one passes. */
export function useSecondsLeft(deadline: number | null): number | null {
  const [, tick] = useReducer((count: number) => count + 1, 0);
  const seconds = deadline === null ? null : Math.max(0, Math.ceil((deadline - performance.now()) / 1000));
  useEffect(() => {
    if (deadline === null || !seconds) return;
    const timer = setTimeout(tick, deadline - (seconds - 1) * 1000 - performance.now() + 5);
    return () => clearTimeout(timer);
  });
  return seconds;
}
