import { X } from "lucide-react";
import { CardFace } from "../cards/CardFace";
import { expressionOf } from "../game/expressions";
import { isOffline } from "../game/seats";
import { nearsLimit, nextSeat } from "../game/table";
import { cardName, t } from "../i18n";
import type { Seat } from "../protocol.gen";
import { Avatar } from "../ui/Avatar";
import type { Controls } from "./controls";
import { countOnArrival, useCardsToCome } from "./seat/arrivals";
import { CardCount } from "./seat/CardCount";
import { isCrowd, Next } from "./seat/Next";
import { SeatAction } from "./seat/SeatAction";
import { SeatName } from "./seat/SeatName";
import { SeatTags } from "./seat/SeatTags";
import { Stamp } from "./seat/Stamp";
import { SwapButton } from "./seat/SwapButton";
import styles from "./seat/seat.module.css";
import { TurnClock } from "./seat/TurnClock";

/** How far a plate's button hangs below it, in units of its font size. */
export const SEAT_APRON = 2.8;

type Props = Controls & {
  seat: Seat;
  /** A chip: face, name, count and state, and no more. */
  compact: boolean;
  /** False where the view draws the seat's cards itself. */
  backs: boolean;
  onHandOver?: (seat: Seat) => void;
};

/** Somebody else at the table. It fills its parent, whose font size sets its scale. */
export function SeatPlate(props: Props) {
  const { table, act, seat, compact, backs } = props;
  const { view, picture, turnClock } = table;
  const toCome = useCardsToCome(table, seat);
  const seated = view.seats[seat];
  if (!seated) return null;
  // A knock-out shows when the card that causes it lands.
  const person = seated.knocked_out && toCome > 0 ? { ...seated, knocked_out: false, folded: false } : seated;
  const cards = countOnArrival(table, seat);
  const shown = Math.max(0, cards - toCome);
  const onTurn = picture.turn === seat;
  const swappable = table.swapTargets.includes(seat);
  const out = person.folded || person.kind === "open";
  return (
    <div
      className={styles.plate}
      aria-current={onTurn}
      data-part="seat"
      data-compact={compact || undefined}
      data-crowd={isCrowd(table) || undefined}
      data-knocked-out={person.knocked_out || undefined}
      data-next={nextSeat(table) === seat || undefined}
    >
      <SeatName seat={person} among={view.seats} />
      <div className={styles.row} data-out={out || undefined} data-anchor={out ? `seat-${seat}` : undefined}>
        <div className={styles.face}>
          <Avatar
            animal={person.animal}
            kind={person.kind}
            expression={expressionOf(table, seat)}
            away={out || isOffline(person)}
          >
            {onTurn && turnClock && person.kind === "human" && <TurnClock clock={turnClock} />}
            {person.knocked_out && <X className={styles.cross} />}
          </Avatar>
        </div>
        {!out && (
          <CardCount
            seat={seat}
            cards={cards}
            shown={shown}
            rules={view.rules}
            backs={backs && !compact}
            danger={nearsLimit(shown, view.round)}
          />
        )}
        {!out && !compact && (
          <div className={`${styles.last} rounded-card`}>
            {person.last_played && (
              <CardFace card={person.last_played} label={t("hud.lastPlayed", { card: cardName(person.last_played) })} />
            )}
          </div>
        )}
      </div>
      <SeatTags view={view} person={person} cards={shown} />
      {swappable ? <SwapButton table={table} act={act} seat={seat} /> : <Next table={table} seat={seat} />}
      <Stamp seat={seat} cues={table.cues} />
      <SeatAction {...props} />
    </div>
  );
}
