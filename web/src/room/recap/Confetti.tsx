import { ColorShape } from "../../cards/ColorShape";
import { COLORS, PALETTE } from "../../cards/card";
import styles from "./confetti.module.css";

const PIECES = Array.from({ length: 7 }, () => COLORS)
  .flat()
  .map((color, piece) => ({
    color,
    piece,
    style: { color: PALETTE[color].base, left: `${(piece * 37) % 97}%`, animationDelay: `${(piece * 173) % 900}ms` },
  }));

export function Confetti() {
  return (
    <div className={styles.confetti} aria-hidden="true">
      {PIECES.map(({ color, piece, style }) => (
        <span key={piece} style={style}>
          <ColorShape color={color} />
        </span>
      ))}
    </div>
  );
}
