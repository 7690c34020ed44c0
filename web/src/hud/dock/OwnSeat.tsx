import { expressionOf } from "../../game/expressions";
import { ownCount, type Table } from "../../game/table";
import { t } from "../../i18n";
import type { Seat, SeatView } from "../../protocol.gen";
import { Avatar } from "../../ui/Avatar";
import { RenameButton } from "../RenameButton";
import { Next } from "../seat/Next";
import { SeatName } from "../seat/SeatName";
import { SeatTags } from "../seat/SeatTags";
import { Stamp } from "../seat/Stamp";
import { TurnClock } from "../seat/TurnClock";
import styles from "./own-seat.module.css";

export function OwnSeat({ table, seat, person: seated }: { table: Table; seat: Seat; person: SeatView }) {
  const { myTurn, turnClock } = table;
  const person = table.sittingOut ? seated : { ...seated, knocked_out: false, folded: false };
  const cards = ownCount(table);
  return (
    <div className={styles.seat} data-part="own-seat" data-turn={myTurn || undefined}>
      <div className="relative" data-anchor={`seat-${seat}`}>
        <Avatar animal={person.animal} kind={person.kind} expression={expressionOf(table, seat)} away={person.folded}>
          {myTurn && turnClock && <TurnClock clock={turnClock} own />}
          <Next table={table} seat={seat} own />
        </Avatar>
        <RenameButton />
      </div>
      <div className={styles.about}>
        <div className={styles.name}>
          <SeatName seat={person} among={table.view.seats} />
        </div>
        {!person.folded && <p className={styles.count}>{t("hud.cards", { count: cards })}</p>}
        <div className={styles.tags}>
          <SeatTags view={table.view} person={person} cards={cards} own />
        </div>
      </div>
      <Stamp seat={seat} cues={table.cues} own />
    </div>
  );
}
