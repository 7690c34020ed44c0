import { type CSSProperties, useLayoutEffect, useRef } from "react";
import { CardBack } from "../../cards/CardBack";
import { CardFace } from "../../cards/CardFace";
import { ColorShape } from "../../cards/ColorShape";
import { drawCount } from "../../cards/card";
import { heatOf } from "../../game/moments";
import type { Piece } from "../../game/picture";
import { colorStyle } from "../../hud/colors";
import { type Controls, pressDraw } from "../../hud/controls";
import { Stack } from "../../hud/Stack";
import { cardName, colorName, colorWord, t } from "../../i18n";
import type { Color, Direction } from "../../protocol.gen";
import { scatter } from "../layout/scatter";
import styles from "./centre.module.css";
import { anchorBox, flyIn, takeOffBox } from "./flight";

function Discard({ id, card, from, delayMs, top }: Piece & { top: boolean }) {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (from === undefined) return;
    flyIn(ref.current, takeOffBox(id) ?? anchorBox(typeof from === "number" ? `seat-${from}` : from), delayMs);
  }, [id, from, delayMs]);
  const reach = top ? 0.45 : 1;
  const style = { rotate: `${scatter(id, 1) * 17 * reach}deg`, left: `${scatter(id, 2) * 6 * reach}%` };
  const slams = from !== undefined && drawCount(card) > 0;
  const blow = { "--heat": heatOf(drawCount(card)), animationDelay: `${delayMs ?? 0}ms` };
  return (
    <div
      ref={ref}
      className={`${styles.discard} rounded-card`}
      style={slams ? { ...style, ...blow } : style}
      data-part="discard"
      data-slams={slams || undefined}
    >
      <CardFace card={card} label={top ? t("hud.discard", { card: cardName(card) }) : undefined} />
    </div>
  );
}

const ARROW = "M-39.9-24.9A47 47 0 0 1 30.2-36M28.3-43.2L31.1-35.2 22.6-35.9";

function Ring({ color, direction }: { color: Color; direction: Direction }) {
  const label = t("hud.ring", { color: colorWord(color), clockwise: direction === 1 });
  return (
    <div className={styles.ring} style={colorStyle(color)} role="img" aria-label={label}>
      <svg viewBox="-52 -52 104 104" data-reversed={direction === -1 || undefined} aria-hidden="true">
        {[-40, 80, 200].map((angle) => (
          <path key={angle} d={ARROW} transform={`rotate(${angle})`} />
        ))}
      </svg>
      <span className={styles.colorName} key={color} data-part="color">
        <ColorShape color={color} className="size-[1.05em]" />
        {t(colorName(color))}
      </span>
    </div>
  );
}

/** The deck and the discards, in the ring that shows colour and direction. */
export function Centre({ table, act, place }: Controls & { place: CSSProperties }) {
  const { picture, view, canDraw } = table;
  const playUnconfirmed = table.unconfirmed && !table.myTurn;
  return (
    <div className={styles.centre} style={place}>
      <div className={styles.piles} data-part="piles" data-won={view.round.result?.reason === "out" || undefined}>
        {picture.color && <Ring color={picture.color} direction={picture.direction} />}
        <button
          type="button"
          className={`${styles.deck} rounded-card`}
          tabIndex={-1}
          aria-label={t("hud.deck", { count: picture.deck })}
          aria-disabled={!canDraw}
          data-anchor="deck"
          data-empty={picture.deck === 0 || undefined}
          data-beckons={(canDraw && table.playable.size === 0 && !table.challenge) || undefined}
          onClick={() => pressDraw({ table, act })}
        >
          {picture.deck > 0 && <CardBack rules={view.rules} />}
        </button>
        <div className={styles.pile} data-anchor="pile" data-unconfirmed={playUnconfirmed || undefined}>
          {picture.pile.map((piece) => (
            <Discard key={piece.id} {...piece} top={piece === picture.pile.at(-1)} />
          ))}
        </div>
        <div className={styles.stack}>
          <Stack table={table} />
        </div>
      </div>
    </div>
  );
}
