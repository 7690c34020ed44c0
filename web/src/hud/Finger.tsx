import type { Target } from "../game/advice";
import type { Table } from "../game/table";
import styles from "./finger.module.css";

/** A hand that taps its positioned parent. One that is `patient` comes only to someone who hesitates. */
export function Finger({ patient }: { patient?: boolean }) {
  return <span className={styles.finger} data-part="finger" data-patient={patient || undefined} aria-hidden="true" />;
}

/** The hand, while the table's advice is to press this. */
export function Pointer({ table, at }: { table: Table; at: Target }) {
  return table.advice?.at === at && <Finger />;
}
