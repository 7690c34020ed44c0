import { useEffect, useRef } from "react";
import type { Target } from "../game/advice";
import type { Table } from "../game/table";
import styles from "./finger.module.css";
import { yieldsKeys } from "./focus";

type Props = {
  /** It waits a moment: for dealt cards to land, or to see whether it is needed. */
  patient?: boolean;
  /** Its parent takes the focus, so that Enter presses what is pointed at. */
  leads?: boolean;
};

/** A hand that taps its positioned parent. */
export function Finger({ patient, leads }: Props) {
  const ref = useRef<HTMLSpanElement>(null);
  useEffect(() => {
    if (leads && yieldsKeys(document.activeElement)) ref.current?.parentElement?.focus();
  }, [leads]);
  return (
    <span
      ref={ref}
      className={styles.finger}
      data-part="finger"
      data-patient={patient || undefined}
      aria-hidden="true"
    />
  );
}

/** For a button: the hand, while the table's advice is to press it. */
export function Pointer({ table: { advice }, at }: { table: Table; at: Target }) {
  return advice?.at === at && <Finger leads={advice.kind === "hint"} />;
}
