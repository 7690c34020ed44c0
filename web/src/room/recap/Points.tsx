import { useEffect, useState } from "react";
import { intl, t } from "../../i18n";
import styles from "./match.module.css";

const PAUSE_MS = 500;
const CLIMB_MS = 1500;
export const COUNT_MS = PAUSE_MS + CLIMB_MS;

/** From 0 to 1, slowing towards the end. It is 1 at once unless `running`. */
function useClimb(running: boolean): number {
  const [elapsed, setElapsed] = useState(0);
  useEffect(() => {
    if (!running) return;
    const start = performance.now();
    let frame = requestAnimationFrame(function tick() {
      const ms = performance.now() - start;
      setElapsed(ms);
      if (ms < COUNT_MS) frame = requestAnimationFrame(tick);
    });
    return () => cancelAnimationFrame(frame);
  }, [running]);
  const along = Math.min(1, Math.max(0, elapsed - PAUSE_MS) / CLIMB_MS);
  return running ? 1 - (1 - along) ** 2 : 1;
}

type Props = { points: number; gain: number; goal: number; counting: boolean };

/** A total, and its bar along the foot of the row, on which this round's gain is brighter. */
export function Points({ points, gain, goal, counting }: Props) {
  const before = points - gain;
  const shown = before + Math.round(gain * useClimb(counting && gain > 0));
  const share = (amount: number) => ({ inlineSize: `${Math.min(100, (100 * amount) / goal)}%` });
  return (
    <span role="img" aria-label={t("recap.points", { points, goal })} className={styles.points}>
      {intl.formatNumber(shown)}
      <span className={styles.track}>
        <span style={share(shown)} data-gain />
        <span style={share(before)} />
      </span>
    </span>
  );
}
