import { type MouseEvent, type ReactNode, useCallback, useEffect, useMemo, useRef, useState } from "react";
import type { Piece } from "../../game/picture";
import { type Controls, pressCard, pressDraw, pressFelt } from "../../hud/controls";
import { HandList } from "../../hud/HandList";
import { shouldAnimate } from "../../hud/surroundings";
import { t } from "../../i18n";
import type { HandSpot } from "../layout/hand";
import type { Frame } from "./frame";
import { PileLabels } from "./PileLabels";
import { type Placement, place } from "./placements";
import styles from "./Stage.module.css";
import type { TableScene } from "./scene/scene";

type Props = Controls & {
  scene: TableScene;
  frame: Frame;
  /** Where each card of the hand rests. */
  spots: readonly HandSpot[];
  /** Shown beside the discard. */
  stack?: ReactNode;
  /** For the list that lies over the hand. */
  list?: { help: string; disablesUnplayable: boolean };
};

/** Shows the scene, keeps it told, and turns the pointer into intents. It fills its parent. */
export function Stage({ table, act, scene, frame, spots, stack, list }: Props) {
  const [pointedAt, setPointedAt] = useState<Placement["id"] | null>(null);
  const [focused, setFocused] = useState<number | null>(null);
  const touching = useRef(false);
  const hovered = (table.myTurn || table.canJumpIn) && !table.sending ? pointedAt : null;
  const placements = useMemo(
    () => place(frame, spots, table, { hovered, focused }),
    [frame, spots, table, hovered, focused],
  );

  const arrived = useRef(false);
  useEffect(() => {
    const { view, picture, refused, cues } = table;
    // Cards that lay there before the view came are not dealt again.
    const motion = shouldAnimate() && (arrived.current || cues.some(({ type }) => type === "flight"));
    scene.set({
      frame,
      placements,
      deck: picture.deck,
      knockedOut: view.seats.flatMap(({ knocked_out }, seat) => (knocked_out ? seat : [])),
      color: picture.color,
      direction: picture.direction,
      refused,
      motion,
    });
    arrived.current = true;
  }, [scene, frame, placements, table]);

  const mount = useCallback(
    (host: HTMLElement | null) => {
      host?.append(scene.canvas);
      return () => scene.canvas.remove();
    },
    [scene],
  );

  function cardUnder({ clientX, clientY }: MouseEvent): Placement | null {
    const { left, top } = scene.canvas.getBoundingClientRect();
    const pick = (among: Placement[]) => scene.pick(clientX - left, clientY - top, among);
    // A card that has lifted away from the pointer still counts, or its lower edge would flutter.
    return pick(placements) ?? pick(place(frame, spots, table, { hovered: null, focused: null }));
  }

  function press(event: MouseEvent): void {
    // A key or a screen reader pressed one card's button, and aimed at nothing.
    if (event.detail === 0) return;
    event.stopPropagation();
    const card = cardUnder(event);
    if (card?.zone === "hand" && typeof card.id === "number") pressCard({ table, act }, card.id, touching.current);
    else if (card?.zone === "deck") pressDraw({ table, act });
    else pressFelt({ table, act });
  }

  /** The mark rides on the card's top edge, however far that is lifted. */
  function markIfNew(piece: Piece) {
    const spot = spots[table.picture.hand.indexOf(piece)];
    const placed = placements.find(({ id }) => id === piece.id);
    if (!table.fresh.has(piece.id) || !spot || !placed) return null;
    const style = { translate: `0 ${placed.y - spot.y}px`, animationDelay: `${piece.delayMs ?? 0}ms` };
    return <span className={styles.fresh} style={style} data-label={t("hud.new")} />;
  }

  return (
    <div
      className={styles.stage}
      data-pointing={hovered !== null || undefined}
      onClickCapture={press}
      onPointerDown={({ pointerType }) => {
        touching.current = pointerType !== "mouse";
        setFocused(null);
      }}
      onPointerMove={(event) => {
        const under = event.pointerType === "mouse" ? cardUnder(event) : null;
        setPointedAt(under?.zone === "hand" || under?.zone === "deck" ? under.id : null);
      }}
      onPointerLeave={() => setPointedAt(null)}
    >
      <div ref={mount} className={styles.canvas} aria-hidden="true" />
      <PileLabels frame={frame} picture={table.picture} stack={stack} />
      {table.view.you !== null && (
        <HandList
          table={table}
          act={act}
          className={styles.hand}
          styleOf={(index) => spots[index]?.reach}
          onFocusCard={(id) => setFocused(document.activeElement?.matches(":focus-visible") ? id : null)}
          renderCard={markIfNew}
          {...list}
        />
      )}
    </div>
  );
}
