import { useLayoutEffect, useRef } from "react";
import { CardBack } from "../../cards/CardBack";
import type { Table } from "../../game/table";
import type { RuleSetName, Seat } from "../../protocol.gen";
import styles from "./centre.module.css";
import { flyBetween } from "./flight";

function Flight({ seat, delayMs, rules }: { seat: Seat; delayMs: number; rules: RuleSetName }) {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => flyBetween(ref.current, "deck", `seat-${seat}`, delayMs), [seat, delayMs]);
  return (
    <div ref={ref} className={styles.flight} data-part="flight">
      <CardBack rules={rules} />
    </div>
  );
}

/** Face-down cards on their way from the deck to another seat. */
export function Flights({ table: { cues, view } }: { table: Table }) {
  return cues.map(
    ({ id, type, seat, delayMs }) =>
      type === "flight" && <Flight key={id} seat={seat} delayMs={delayMs} rules={view.rules} />,
  );
}
