import type { State } from "../game/state";
import styles from "./dock/dock.module.css";
import { paragraph } from "./words";

/** The live region says it too, so this is for the eyes alone. It never takes a tap. */
export function Notice({ notice }: { notice: NonNullable<State["notice"]> }) {
  return (
    <span key={notice.id} className={styles.notice} aria-hidden="true">
      {paragraph(notice.text)}
    </span>
  );
}
