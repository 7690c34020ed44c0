import { t } from "../../i18n";
import type { RoomView } from "../../protocol.gen";
import styles from "./queue.module.css";
import { whoWaits } from "./waiting";

/** Shows the whole table who waits for a seat, in as many words as its container has room for. */
export function WhoWaits({ view }: { view: RoomView }) {
  const [long, short] = [whoWaits(view), whoWaits(view, "queue.waitingShort")];
  if (!long || !short) return null;
  return (
    <p className={styles.waits} data-part="waits">
      <span>{t(long)}</span>
      <span>{t(short)}</span>
    </p>
  );
}
