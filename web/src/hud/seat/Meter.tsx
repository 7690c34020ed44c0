import type { CSSProperties } from "react";
import { t } from "../../i18n";
import styles from "./tags.module.css";

/** How near a hand is to the size that knocks its player out. */
export function Meter({ count, limit }: { count: number; limit: number }) {
  return (
    // biome-ignore lint/a11y/useSemanticElements: a <meter> shows no text, and each browser draws its own
    <span
      className={styles.meter}
      style={{ "--filled": `${(100 * count) / limit}%` } as CSSProperties}
      role="meter"
      aria-label={t("seat.meterLabel")}
      aria-valuenow={count}
      aria-valuemin={0}
      aria-valuemax={limit}
      aria-valuetext={t("seat.meterValue", { count, limit })}
    >
      {t("seat.meter", { count, limit })}
    </span>
  );
}
