import { Siren } from "lucide-react";
import { playerAt } from "../../game/story";
import { t } from "../../i18n";
import type { Seat } from "../../protocol.gen";
import type { Controls } from "../controls";
import styles from "./action.module.css";

type Props = Controls & { seat: Seat; compact: boolean; onHandOver?: (seat: Seat) => void };

/** Catch, or else the host's offer of a bot for someone who has gone. */
export function SeatAction({ table, act, seat, compact, onHandOver }: Props) {
  const { view } = table;
  const who = playerAt(view, seat);
  if (table.catchable.includes(seat)) {
    const label = t("hud.catch", { who });
    return (
      <button
        type="button"
        className={styles.action}
        aria-label={label}
        data-catch
        onClick={() => act({ type: "catch_uno", seat })}
      >
        <span className={styles.label}>
          <Siren className="me-[0.2em] inline size-[1.1em] align-[-0.15em]" />
          {compact ? t("hud.catchShort") : label}
        </span>
      </button>
    );
  }
  const replaceable = !view.round.result && view.controls?.set_seat.includes(seat) && !view.seats[seat]?.folded;
  if (!replaceable || !onHandOver || table.swapTargets.includes(seat)) return null;
  return (
    <button
      type="button"
      className={styles.action}
      aria-label={t("hud.handOverFor", { who })}
      onClick={() => onHandOver(seat)}
    >
      <span className={styles.label}>{t("hud.handOver")}</span>
    </button>
  );
}
