import { type CSSProperties, memo } from "react";
import { ColorShape } from "../../cards/ColorShape";
import { COLORS, PALETTE } from "../../cards/card";
import styles from "./confetti.module.css";

const GAP_MS = 35;

/** One shower of the four shapes. More of them fall for longer. */
export const Confetti = memo(function Confetti({ count }: { count: number }) {
  const colors = Array.from({ length: count / COLORS.length }, () => COLORS).flat();
  return (
    <div className={styles.confetti} aria-hidden="true">
      {[...colors.entries()].map(([piece, color]) => {
        const style = {
          color: PALETTE[color].base,
          left: `${(piece * 37) % 97}%`,
          animationDelay: `${piece * GAP_MS}ms`,
          "--drift": Math.sin(piece * 2.4),
        } as CSSProperties;
        return (
          <span key={piece} style={style}>
            <ColorShape color={color} className="size-[max(1.25rem,3.4vmin)]" />
          </span>
        );
      })}
    </div>
  );
});
