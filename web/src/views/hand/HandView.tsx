import type { MouseEvent } from "react";
import { otherSeats } from "../../game/table";
import { type Controls, pressFelt } from "../../hud/controls";
import { Dock, SittingOut } from "../../hud/Dock";
import { SeatPlate } from "../../hud/SeatPlate";
import still from "../../hud/still.module.css";
import { t } from "../../i18n";
import { Hand } from "../flat/Hand";
import { Brief } from "./Brief";
import styles from "./hand-view.module.css";

/** The seats come only while one of them must be chosen. */
function SwapTargets({ table, act }: Controls) {
  const targets = otherSeats(table.view).filter((seat) => table.swapTargets.includes(seat));
  return (
    <ul className={styles.targets} aria-label={t("seat.players")} data-anchor="seats">
      {targets.map((seat) => (
        <li key={seat}>
          <SeatPlate {...{ table, act, seat }} compact backs={false} />
        </li>
      ))}
    </ul>
  );
}

/** A player's cards, as large as the screen allows, for when the table itself is on a TV. */
export function HandView({ table, act }: Controls) {
  const { round } = table.view;

  function onClick({ target }: MouseEvent) {
    if (target instanceof Element && !target.closest("button")) pressFelt({ table, act });
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions lint/a11y/useKeyWithClickEvents: Escape puts a card down too
    <div
      className={`${styles.view} ${still.still}`}
      data-part="table"
      data-step={round.step}
      data-turn={table.myTurn || undefined}
      onClick={onClick}
    >
      {table.swapTargets.length > 0 ? <SwapTargets table={table} act={act} /> : <Brief table={table} act={act} />}
      <div className={styles.dock}>
        <Dock table={table} act={act} />
      </div>
      <div className={styles.cards}>
        {table.sittingOut ? <SittingOut table={table} /> : <Hand table={table} act={act} size="large" />}
      </div>
    </div>
  );
}
