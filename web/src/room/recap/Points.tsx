import { useEffect, useState } from "react";
import { formatNumber, t } from "../../i18n";
import styles from "./points.module.css";

export const CLIMB_MS = 1500;

/** From 0 to 1, slowing towards the end. It is 1 at once if there is no wait. */
function useClimb(waitMs: number | null): number {
  const [elapsed, setElapsed] = useState(0);
  useEffect(() => {
    if (waitMs === null) return;
    const start = performance.now();
    let frame = requestAnimationFrame(function tick() {
      const ms = performance.now() - start;
      setElapsed(ms);
      if (ms < waitMs + CLIMB_MS) frame = requestAnimationFrame(tick);
    });
    return () => cancelAnimationFrame(frame);
  }, [waitMs]);
  if (waitMs === null) return 1;
  const along = Math.min(1, Math.max(0, elapsed - waitMs) / CLIMB_MS);
  return 1 - (1 - along) ** 2;
}

type Props = { points: number; gain: number; goal: number; countAfterMs: number | null };

/** A total, and its bar along the foot of the row, on which this round's gain is brighter. */
export function Points({ points, gain, goal, countAfterMs }: Props) {
  const before = points - gain;
  const shown = before + Math.round(gain * useClimb(gain > 0 ? countAfterMs : null));
  const share = (amount: number) => ({ inlineSize: `${Math.min(100, (100 * amount) / goal)}%` });
  return (
    <span role="img" aria-label={t("recap.points", { points, goal })} className={styles.points}>
      {formatNumber(shown)}
      <span className={styles.track}>
        <span style={share(shown)} data-gain />
        <span style={share(before)} />
      </span>
    </span>
  );
}
