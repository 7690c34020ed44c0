import { useEffect, useState } from "react";
import { CardBack } from "../../cards/CardBack";
import { BRISK } from "../../game/style";
import { t } from "../../i18n";
import type { RuleSetName, Seat } from "../../protocol.gen";
import { shouldAnimate } from "../surroundings";
import styles from "./seat.module.css";

const FAN_BACKS = 5;
const LONGEST_COUNT_UP = 4;

/** Counts up as each card of a penalty lands. Anything else, a catch-up included, shows at once. */
function useCountUp(target: number): number {
  const [count, setCount] = useState({ shown: target, started: false });
  const gap = target - count.shown;
  const counting = gap > 0 && gap <= LONGEST_COUNT_UP && (count.started || gap > 1) && shouldAnimate();
  if (gap !== 0 && !counting) setCount({ shown: target, started: false });
  useEffect(() => {
    if (!counting) return;
    const next = { shown: count.shown + 1, started: count.shown + 1 < target };
    const timer = setTimeout(() => setCount(next), count.started ? BRISK.drawMs(gap) : BRISK.flightMs * 1.6);
    return () => clearTimeout(timer);
  }, [counting, count, target, gap]);
  return count.shown;
}

type Props = { seat: Seat; cards: number; rules: RuleSetName; backs: boolean };

/** The size of a hand, with or without a small fan of backs behind it. */
export function CardCount({ seat, cards, rules, backs }: Props) {
  const shown = useCountUp(cards);
  const fanned = backs ? Math.min(shown, FAN_BACKS) : 0;
  const angles = Array.from({ length: fanned }, (_, place) => (place - (fanned - 1) / 2) * 11);
  return (
    <div
      className={styles.count}
      role="img"
      aria-label={t("hud.cards", { count: cards })}
      data-anchor={`seat-${seat}`}
      data-backs={backs || undefined}
    >
      {angles.map((angle) => (
        <CardBack key={angle} rules={rules} style={{ rotate: `${angle}deg` }} />
      ))}
      <b key={shown}>{shown}</b>
    </div>
  );
}
