import { nameTag, shownName, t } from "../../i18n";
import type { SeatView } from "../../protocol.gen";
import styles from "./seat.module.css";

/** Longer names are set smaller, so that they show in full. */
const LONG_NAME = 14;

/** The tag that tells namesakes apart stays in sight, even where the name is cut short. */
export function SeatName({ seat, among }: { seat: SeatView; among: readonly SeatView[] }) {
  const tag = nameTag(seat, among);
  const name = shownName(seat.name);
  return (
    <p className={styles.name} data-long={name.length + tag.length > LONG_NAME || undefined}>
      <span dir="auto" translate="no" data-part="text">
        {name || t("seat.open")}
      </span>
      {tag && (
        <small translate="no">
          {" "}
          <bdi>{tag}</bdi>
        </small>
      )}
    </p>
  );
}
