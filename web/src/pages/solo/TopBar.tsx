import { ArrowLeft } from "lucide-react";
import { Link } from "wouter";
import type { Table } from "../../game/table";
import { t } from "../../i18n";
import { MuteButton } from "../../sound/MuteButton";
import { buttonClass } from "../../ui/Button";
import { LanguageButton } from "../../ui/LanguageButton";
import { aiSeat } from "./prompts";
import styles from "./TopBar.module.css";

function Standing({ table: { picture, view } }: { table: Table }) {
  const { hand, counts, stack, turn } = picture;
  const ai = aiSeat(view);
  return (
    <div className={styles.standing}>
      <p className={styles.score} data-part="score">
        <span className={styles.side} data-turn={turn === view.you || undefined}>
          {t("solo.you")} <b>{hand.length}</b>
        </span>{" "}
        <span className={styles.versus}>{t("solo.versus")}</span>{" "}
        <span className={`${styles.side} ${styles.ai}`} data-turn={turn === ai || undefined}>
          {t("solo.ai")} <b>{counts[ai] ?? 0}</b>
        </span>
      </p>
      {stack > 0 && (
        <p key={stack} className={styles.stack} data-part="stack">
          <span className="sr-only">{t("solo.stack")} </span>
          {t("solo.stackSize", { count: stack })}
        </p>
      )}
    </div>
  );
}

export function TopBar({ table }: { table: Table | null }) {
  const home = t("solo.home");
  return (
    <div className={styles.bar}>
      <div className={styles.end}>
        <Link to="/" aria-label={home} title={home} className={buttonClass({ variant: "ghost", size: "icon" })}>
          <ArrowLeft className="size-6" />
        </Link>
        <LanguageButton className="w-8! text-muted!" />
      </div>
      {table && <Standing table={table} />}
      <div className={styles.end}>
        <MuteButton />
      </div>
    </div>
  );
}
