import { nextSeat, type Table } from "../../game/table";
import { t } from "../../i18n";
import type { Seat } from "../../protocol.gen";
import styles from "./tags.module.css";

/** From five seats up, the turn and the next are marked more loudly. */
export const isCrowd = ({ view }: Table) => view.seats.length >= 5;

/** Marks the seat whose turn comes next. At a small table the viewer needs no telling about their `own`. */
export function Next({ table, seat, own }: { table: Table; seat: Seat; own?: boolean }) {
  if (nextSeat(table) !== seat || (own && !isCrowd(table))) return null;
  return (
    <span className={styles.next} data-loud={isCrowd(table) || undefined} data-own={own || undefined}>
      {t("hud.next")}
    </span>
  );
}
