import type { ReactNode } from "react";
import type { Entry } from "../../game/history";
import { Sentences } from "../../hud/Sentences";
import { t } from "../../i18n";
import styles from "./play.module.css";

/** Beside the table on a wide screen: the latest plays, newest first, above the chat. */
export function Rail({ history, children }: { history: readonly Entry[]; children: ReactNode }) {
  return (
    <aside className={styles.rail} aria-label={t("play.rail")} data-own-keys>
      <h2>{t("play.history")}</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <ol className={styles.history} aria-label={t("play.history")} tabIndex={0}>
        {history.length === 0 && <li>{t("play.noHistory")}</li>}
        {history.toReversed().map(({ version, text }) => (
          <li key={version}>
            <Sentences text={text} />
          </li>
        ))}
      </ol>
      {children}
    </aside>
  );
}
