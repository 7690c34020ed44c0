import { useEffect, useState } from "react";
import { shouldAnimate } from "../../hud/surroundings";
import { playSound } from "../../sound/sound";
import { CLIMB_MS } from "./Points";

/** How long a winner has the screen, and how long the standings then take to come in. */
export const FANFARE_MS = { round: 1700, match: 2700 };
const SETTLE_MS = 1000;
/** A total waits before it climbs to the goal, and rests there before the champion is named. */
const BREATH_MS = 550;

/** `countAfterMs` is the wait before the winner's points count up, and is null if they stand at their total. */
type Act = { ms: number; fanfare: keyof typeof FANFARE_MS | null; countAfterMs: number | null };

const AT_REST: Act = { ms: 0, fanfare: null, countAfterMs: null };
const OF_ROUND: Act[] = [
  { ms: FANFARE_MS.round + SETTLE_MS, fanfare: "round", countAfterMs: FANFARE_MS.round + BREATH_MS },
  { ms: CLIMB_MS, fanfare: null, countAfterMs: FANFARE_MS.round + BREATH_MS },
];
const OF_MATCH: Act[] = [
  { ms: CLIMB_MS + 2 * BREATH_MS, fanfare: null, countAfterMs: BREATH_MS },
  { ms: FANFARE_MS.match + SETTLE_MS, fanfare: "match", countAfterMs: null },
];

/** What the results are doing now. They move only for someone who saw the round end, and can bear motion. */
export function useCeremony(celebrate: boolean, won: "round" | "match" | null): Act {
  const [acts, setActs] = useState(() =>
    celebrate && won && shouldAnimate() ? { round: OF_ROUND, match: OF_MATCH }[won] : [],
  );
  const [act = AT_REST] = acts;
  useEffect(() => {
    if (act === AT_REST) return;
    const timer = setTimeout(() => setActs((left) => left.slice(1)), act.ms);
    return () => clearTimeout(timer);
  }, [act]);
  const crowned = celebrate && won === "match" && act.countAfterMs === null;
  useEffect(() => {
    if (crowned) playSound("champion");
  }, [crowned]);
  useEffect(() => {
    if (act.fanfare === "round") playSound("burst");
  }, [act]);
  return act;
}
