import type { ReactNode } from "react";
import { ColorShape } from "../../cards/ColorShape";
import { PALETTE } from "../../cards/card";
import type { Picture } from "../../game/picture";
import { cardName, colorName, colorWord, t } from "../../i18n";
import { bottomOf, rightOf } from "../layout/box";
import { DECK_OFFSET, type Frame, lyingCard, ringBox, stackBox } from "./frame";
import styles from "./Stage.module.css";

/** The height of a `Stack` at its largest. */
const HOTTEST_STACK_EM = 5.8;

type Props = { frame: Frame; picture: Picture; stack: ReactNode };

/** What the canvas cannot say: a name for each pile, and the active colour's name and shape on the ring. */
export function PileLabels({ frame, picture: { deck, pile, color, direction }, stack }: Props) {
  const top = pile.at(-1);
  const ring = ringBox(frame);
  const { y, cardWidth } = frame.piles;
  const heap = stackBox(frame);
  const fontSize = Math.max(13, cardWidth * 0.16);
  // The colour makes way for a stack.
  const tag = stack
    ? { left: rightOf(ring) - cardWidth * 0.15, top: bottomOf(heap) + fontSize }
    : { left: rightOf(ring), top: y };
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
      {stack && (
        <div className={styles.stack} style={{ ...heap, fontSize: heap.height / HOTTEST_STACK_EM }}>
          {stack}
        </div>
      )}
      {color && (
        <p
          role="img"
          aria-label={t("hud.ring", { color: colorWord(color), clockwise: direction === 1 })}
          className={styles.color}
          data-part="color"
          style={{ ...tag, fontSize }}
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
