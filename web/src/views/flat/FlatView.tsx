import { type MouseEvent, type ReactNode, useMemo } from "react";
import { otherSeats } from "../../game/table";
import { pressFelt } from "../../hud/controls";
import { Dock, SittingOut } from "../../hud/Dock";
import { SeatPlate } from "../../hud/SeatPlate";
import still from "../../hud/still.module.css";
import { t } from "../../i18n";
import cloth from "../cloth.module.css";
import { Moments } from "../moments/Moments";
import type { ViewProps } from "../view";
import { Centre } from "./Centre";
import { Flights } from "./Flights";
import { Hand, type HandOptions } from "./Hand";
import { readSeatArea, seatPlaces } from "./seating";
import styles from "./table.module.css";
import { useMeasure } from "./useMeasure";

type Props = ViewProps & {
  /** Stands in for the usual dock. */
  dock?: ReactNode;
  hand?: HandOptions;
};

/** The table in HTML and SVG. */
export function FlatView({ table, act, onHandOver, dock, hand }: Props) {
  const { you } = table.view;
  const others = otherSeats(table.view);
  const seated = you !== null;
  const [areaRef, area] = useMeasure(readSeatArea);
  const seating = useMemo(() => area && seatPlaces(area, others.length, seated), [area, others.length, seated]);

  function onClick({ target }: MouseEvent) {
    if (target instanceof Element && !target.closest("button")) pressFelt({ table, act });
  }

  const crowded = seating?.plates.some(({ top }) => top > 1);
  const middle = seating?.middle;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions lint/a11y/useKeyWithClickEvents: Escape puts a card down too
    <div
      className={`${styles.table} ${still.still}`}
      data-part="table"
      data-step={table.view.round.step}
      data-turn={table.myTurn || undefined}
      data-seated={seated || undefined}
      data-crowded={crowded || undefined}
      onClick={onClick}
    >
      <div className={`${cloth.oval} ${styles.felt}`} data-part="felt" />
      <div ref={areaRef} className={styles.seatArea} />
      {seating && middle && (
        <>
          <div className={styles.far}>
            <ul
              className={styles.seats}
              style={{ fontSize: seating.unit }}
              aria-label={t("seat.players")}
              data-anchor="seats"
            >
              {others.map((seat, index) => (
                <li key={seat} style={seating.plates[index]}>
                  <SeatPlate {...{ table, act, onHandOver, seat }} compact={seating.compact} backs />
                </li>
              ))}
            </ul>
            <Centre table={table} act={act} place={seated ? { ...middle, height: undefined, bottom: 0 } : middle} />
          </div>
          <div className={styles.near}>
            {dock ?? <Dock table={table} act={act} />}
            {seated &&
              (table.sittingOut ? (
                <SittingOut table={table} className={styles.noHand} />
              ) : (
                <Hand table={table} act={act} size={crowded ? "snug" : "usual"} {...hand} />
              ))}
          </div>
          <Flights table={table} />
          <Moments table={table} />
        </>
      )}
    </div>
  );
}
