import { type CSSProperties, type PointerEvent, type ReactNode, useEffect, useId, useRef, useState } from "react";
import type { Piece } from "../game/picture";
import { cardName, t } from "../i18n";
import { type Controls, pressCard } from "./controls";
import { Finger } from "./Finger";
import styles from "./finger.module.css";
import { anchorElement, keyboardAdrift, yieldsKeys } from "./focus";

type Props = Controls & {
  /** The hand as the view draws it, if that differs from the picture's. */
  cards?: readonly Piece[];
  className?: string;
  style?: CSSProperties;
  /** Places a card's list item. */
  styleOf: (index: number) => CSSProperties | undefined;
  /** Without this the buttons are empty, for laying over cards that something else draws. */
  renderCard?: (piece: Piece) => ReactNode;
  /** Names the card that has the focus. */
  onFocusCard?: (id: number | null) => void;
  /** Describes the list to a screen reader. */
  help?: string;
  /** Marks cards that cannot be played as disabled. They still say why when pressed. */
  disablesUnplayable?: boolean;
};

const focusCard = (id: number | undefined) => id !== undefined && anchorElement(`card-${id}`)?.focus();

/** Under a finger `:active` comes late, and on a slow phone so does a render. */
function markPress({ type, currentTarget }: PointerEvent): void {
  currentTarget.toggleAttribute("data-pressed", type === "pointerdown");
}

/** The hand for every pointer, key and screen reader: a list with one button a card, and one Tab stop. */
export function HandList({ table, act, cards = table.picture.hand, ...props }: Props) {
  const { playable, fresh, drawn, compose, raised, advice } = table;
  const hints = useId();
  const touching = useRef(false);
  const [cursorId, setCursorId] = useState<number>();
  const cursorIndex = useRef(0);
  const cursor = cards.find(({ id }) => id === cursorId);
  const tabStop = cursor ?? cards.find(({ id }) => playable.has(id)) ?? cards[0];
  const picking = compose.type === "color";

  // When the focused card or button goes, the hand takes the focus, so that the keyboard never loses its place.
  useEffect(() => {
    if (cursor) cursorIndex.current = cards.indexOf(cursor);
    if (!picking && keyboardAdrift()) focusCard((cards[cursorIndex.current] ?? cards.at(-1))?.id);
  });

  const toDecide = picking ? null : (drawn ?? advice?.lifts ?? null);
  useEffect(() => {
    if (toDecide !== null && yieldsKeys(document.activeElement)) focusCard(toDecide);
  }, [toDecide]);

  const pointedAt = cards.findIndex(({ id }) => advice?.at === `card-${id}`);

  const describe = (id: number) =>
    [fresh.has(id) && `${hints}-new`, playable.has(id) && `${hints}-playable`].filter(Boolean).join(" ") || undefined;

  return (
    <>
      <div hidden>
        <span id={`${hints}-new`}>{t("hud.new")}</span>
        <span id={`${hints}-playable`}>{t("hud.playable")}</span>
        <span id={`${hints}-help`}>{props.help}</span>
      </div>
      <ul
        className={props.className}
        style={props.style}
        aria-label={t("hud.hand")}
        aria-describedby={props.help && `${hints}-help`}
        data-anchor="hand"
        data-hinted={advice?.kind === "hint" || undefined}
        onPointerDown={({ pointerType }) => {
          touching.current = pointerType !== "mouse";
        }}
      >
        {cards.map((piece, index) => (
          <li key={piece.id} style={props.styleOf(index)} data-raised={piece.id === raised || undefined}>
            <button
              type="button"
              aria-label={t(cardName(piece.card))}
              aria-describedby={describe(piece.id)}
              aria-disabled={props.disablesUnplayable ? !playable.has(piece.id) : undefined}
              tabIndex={piece === tabStop ? 0 : -1}
              data-anchor={`card-${piece.id}`}
              data-playable={playable.has(piece.id) || undefined}
              data-jumps={(table.canJumpIn && playable.has(piece.id)) || undefined}
              data-new={fresh.has(piece.id) || undefined}
              onPointerDown={markPress}
              onPointerUp={markPress}
              onPointerLeave={markPress}
              onFocus={() => {
                setCursorId(piece.id);
                props.onFocusCard?.(piece.id);
              }}
              onBlur={() => props.onFocusCard?.(null)}
              onClick={({ detail }) => {
                setCursorId(piece.id);
                pressCard({ table, act }, piece.id, detail > 0 && touching.current);
              }}
            >
              {props.renderCard?.(piece)}
            </button>
          </li>
        ))}
        {pointedAt >= 0 && (
          <li key={`over-${pointedAt}`} className={styles.overCard} style={props.styleOf(pointedAt)} aria-hidden="true">
            <Finger patient={advice?.kind !== "hint"} />
          </li>
        )}
      </ul>
    </>
  );
}
