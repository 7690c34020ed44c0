import { ColorShape } from "../../cards/ColorShape";
import { PALETTE } from "../../cards/card";
import type { Picture } from "../../game/picture";
import { cardName, colorName, colorWord, t } from "../../i18n";
import { rightOf } from "../layout/box";
import { DECK_OFFSET, type Frame, lyingCard, ringBox } from "./frame";
import styles from "./Stage.module.css";

/** What the canvas cannot say: a name for each pile, and the active colour's name and shape on the ring. */
export function PileLabels({ frame, picture: { deck, pile, color, direction } }: { frame: Frame; picture: Picture }) {
  const top = pile.at(-1);
  const ring = ringBox(frame);
  const { y, cardWidth } = frame.piles;
  return (
    <div className={styles.labels}>
      <div
        role="img"
        aria-label={t("hud.deck", { count: deck })}
        data-anchor="deck"
        style={lyingCard(frame, DECK_OFFSET)}
      />
      {top && (
        <div
          role="img"
          aria-label={t("hud.discard", { card: cardName(top.card) })}
          data-anchor="pile"
          style={lyingCard(frame, 0)}
        />
      )}
      {color && (
        <p
          role="img"
          aria-label={t("hud.ring", { color: colorWord(color), clockwise: direction === 1 })}
          className={styles.color}
          style={{ left: rightOf(ring), top: y, fontSize: Math.max(13, cardWidth * 0.16) }}
        >
          <span style={{ background: PALETTE[color].base, color: PALETTE[color].ink }}>
            <ColorShape color={color} className="size-[56%]" />
          </span>
          {t(colorName(color))}
        </p>
      )}
    </div>
  );
}
