import { type ComponentProps, type CSSProperties, useEffect, useLayoutEffect, useMemo, useRef, useState } from "react";
import { CardFace } from "../../cards/CardFace";
import type { Piece } from "../../game/picture";
import type { Controls } from "../../hud/controls";
import { anchorElement } from "../../hud/focus";
import { HandList } from "../../hud/HandList";
import { t } from "../../i18n";
import { anchorBox, BUNDLE, flyIn, markTakeOff, shake } from "./flight";
import styles from "./hand.module.css";
import { fitHand, type HandSize, type HandSpace } from "./hand-fit";
import { useMeasure } from "./useMeasure";

export type HandOptions = Pick<ComponentProps<typeof HandList>, "help" | "disablesUnplayable">;

/** The style sheet sets the hand's least and greatest height for each kind of screen. */
function readSpace(element: HTMLElement): HandSpace {
  const { minHeight, maxHeight } = getComputedStyle(element);
  return { width: element.clientWidth, height: Number.parseFloat(minHeight), maxHeight: Number.parseFloat(maxHeight) };
}

/** A context menu swallows the `pointerup` of the press that opened it. */
const PRESS_ENDS = ["pointerup", "pointercancel", "contextmenu", "blur"];

/** The cards as they were when a finger came down, until it lifts: the hand never moves under it. */
function useSteady(cards: readonly Piece[]): [readonly Piece[], () => void] {
  const [pinned, setPinned] = useState<readonly Piece[] | null>(null);
  useEffect(() => {
    if (!pinned) return;
    const listening = new AbortController();
    // The click comes straight after the pointer lifts, and must still find its card.
    const release = () => setTimeout(() => setPinned(null));
    for (const end of PRESS_ENDS) window.addEventListener(end, release, listening);
    return () => listening.abort();
  }, [pinned]);
  return [pinned ?? cards, () => setPinned(cards)];
}

function Face({ id, card, from, delayMs, fresh }: Piece & { fresh: boolean }) {
  const ref = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    if (typeof from === "string") flyIn(ref.current, anchorBox(from), delayMs);
    if (typeof from === "number") flyIn(ref.current, anchorBox(`seat-${from}`), delayMs, BUNDLE);
  }, [from, delayMs]);
  useLayoutEffect(() => {
    const face = ref.current;
    return () => markTakeOff(id, face);
  }, [id]);
  return (
    <span ref={ref} className={`${styles.face} rounded-card`} data-part="face">
      <CardFace card={card} />
      {fresh && <span className={styles.fresh} aria-hidden="true" data-label={t("hud.new")} />}
    </span>
  );
}

export function Hand({ table, act, size, ...options }: Controls & HandOptions & { size?: HandSize }) {
  const [ref, space] = useMeasure(readSpace);
  const [cards, pin] = useSteady(table.picture.hand);
  const fit = useMemo(() => space && fitHand(cards.length, space, size), [cards.length, space, size]);
  const { refused } = table;
  useLayoutEffect(() => shake(refused && anchorElement(`card-${refused.id}`)), [refused]);

  function styleOf(index: number): CSSProperties | undefined {
    const spot = fit?.spots[index];
    if (!spot) return undefined;
    const { left, top, width, height } = spot.reach;
    const face = { "--card-width": `${spot.width}px`, "--tilt": `${spot.angle * 0.6}rad` };
    return { width, height, translate: `${left}px ${top}px`, ...face };
  }

  return (
    <div
      ref={ref}
      className={styles.hand}
      data-part="hand"
      data-jumping={table.canJumpIn || undefined}
      data-scrolls={fit?.scrolls || undefined}
      data-wrapped={fit?.wrapped || undefined}
      onPointerDown={pin}
    >
      {fit && (
        <HandList
          {...options}
          table={table}
          act={act}
          cards={cards}
          style={{ height: fit.height }}
          styleOf={styleOf}
          renderCard={(piece) => <Face {...piece} fresh={table.fresh.has(piece.id)} />}
        />
      )}
    </div>
  );
}
