import type { Table } from "../../game/table";
import { t } from "../../i18n";
import { DANGER_SECONDS, useSecondsLeft } from "../countdown";
import styles from "./clock.module.css";

/** Drains round an avatar. Others' seconds are spelt out only at the end. In a pause it stands at full. */
export function TurnClock({ clock, own }: { clock: NonNullable<Table["turnClock"]>; own?: boolean }) {
  const seconds = useSecondsLeft(clock.deadline) ?? clock.totalSeconds;
  const stopped = clock.deadline === null;
  const danger = !stopped && seconds <= DANGER_SECONDS;
  return (
    <span
      className={styles.clock}
      role="timer"
      aria-label={stopped ? t("hud.clockStopped") : t("hud.secondsLeft", { count: seconds })}
      data-stopped={stopped || undefined}
      data-danger={danger || undefined}
    >
      <svg viewBox="0 0 100 100" aria-hidden="true">
        <circle cx="50" cy="50" r="45" className={styles.track} />
        <circle cx="50" cy="50" r="45" pathLength={1} style={{ strokeDashoffset: seconds / clock.totalSeconds - 1 }} />
      </svg>
      {(own || danger) && <b translate="no">{seconds}</b>}
    </span>
  );
}
