import { useEffect, useState } from "react";
import { TAIL_MS } from "../../hud/press";

/** False for a moment after `what` changes, while a finger may still be on its way to what was there before. */
export function useSettled(what: string): boolean {
  const [seen, setSeen] = useState({ what, settled: true });
  if (seen.what !== what) setSeen({ what, settled: false });
  useEffect(() => {
    if (seen.settled) return;
    const timer = setTimeout(() => setSeen({ ...seen, settled: true }), TAIL_MS);
    return () => clearTimeout(timer);
  }, [seen]);
  return seen.settled;
}
