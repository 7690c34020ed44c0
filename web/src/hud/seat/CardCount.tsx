import { CardBack } from "../../cards/CardBack";
import { t } from "../../i18n";
import type { RuleSetName, Seat } from "../../protocol.gen";
import styles from "./seat.module.css";

const FAN_BACKS = 5;

type Props = { seat: Seat; cards: number; shown: number; rules: RuleSetName; backs: boolean; danger: boolean };

/** The size of a hand, with or without a small fan of backs behind it. `shown` trails `cards` during a draw. */
export function CardCount({ seat, cards, shown, rules, backs, danger }: Props) {
  const fanned = backs ? Math.min(shown, FAN_BACKS) : 0;
  const angles = Array.from({ length: fanned }, (_, place) => (place - (fanned - 1) / 2) * 11);
  return (
    <div
      className={styles.count}
      role="img"
      aria-label={t("hud.cards", { count: cards })}
      data-anchor={`seat-${seat}`}
      data-danger={danger || undefined}
      data-backs={backs || undefined}
    >
      {angles.map((angle) => (
        <CardBack key={angle} rules={rules} style={{ rotate: `${angle}deg` }} />
      ))}
      <b key={shown}>{shown}</b>
    </div>
  );
}
