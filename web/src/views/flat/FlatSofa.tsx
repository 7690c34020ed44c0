import { SeatPlate } from "../../hud/SeatPlate";
import { t } from "../../i18n";
import cloth from "../cloth.module.css";
import { seatsForSofa } from "../layout/sofa";
import { Moments } from "../moments/Moments";
import { useSize } from "../useSize";
import type { ViewProps } from "../view";
import { Centre } from "./Centre";
import { Flights } from "./Flights";
import styles from "./sofa.module.css";

/** The flat table for a screen across the room: every seat and the piles, as large as they go, and no dock. */
export function FlatSofa({ table, act }: ViewProps) {
  const { seats } = table.view;
  const [ref, size] = useSize();
  const seating = size && seatsForSofa({ left: 0, top: 0, ...size }, seats.length, 0);
  return (
    <div ref={ref} className={styles.table} data-part="table" data-sofa>
      <div className={`${cloth.oval} ${styles.felt}`} data-part="felt" />
      {seating && (
        <>
          <ul style={{ fontSize: seating.unit }} aria-label={t("seat.players")} data-anchor="seats">
            {[...seats.keys()].map((seat) => (
              <li key={seat} className="absolute" style={seating.plates[seat]}>
                <SeatPlate {...{ table, act, seat }} compact={false} backs />
              </li>
            ))}
          </ul>
          <Centre table={table} act={act} place={seating.middle} />
          <Flights table={table} />
          <Moments table={table} />
        </>
      )}
    </div>
  );
}
