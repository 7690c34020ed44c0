import type { Table } from "../../game/table";
import { t } from "../../i18n";
import { DANGER_SECONDS, useSecondsLeft } from "../countdown";
import styles from "./clock.module.css";

/** Drains round an avatar. Others' seconds are spelt out only at the end. */
export function TurnClock({ clock, own }: { clock: NonNullable<Table["turnClock"]>; own?: boolean }) {
  const seconds = useSecondsLeft(clock.deadline) ?? 0;
  const danger = seconds <= DANGER_SECONDS;
  return (
    <span
      className={styles.clock}
      role="timer"
      aria-label={t("hud.secondsLeft", { count: seconds })}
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
