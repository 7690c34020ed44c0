import { CardFace } from "../cards/CardFace";
import { playerAt } from "../game/story";
import { nextSeat } from "../game/table";
import { cardName, t } from "../i18n";
import type { Seat } from "../protocol.gen";
import { Avatar } from "../ui/Avatar";
import type { Controls } from "./controls";
import { CardCount } from "./seat/CardCount";
import { SeatName } from "./seat/SeatName";
import { isOffline, SeatTags } from "./seat/SeatTags";
import { Stamp } from "./seat/Stamp";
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

function SeatAction({ table, act, seat, compact, onHandOver }: Props) {
  const { view } = table;
  const who = playerAt(view, seat);
  if (table.catchable.includes(seat)) {
    const label = t("hud.catch", { who });
    return (
      <button
        type="button"
        className={styles.action}
        aria-label={label}
        data-catch
        onClick={() => act({ type: "catch_uno", seat })}
      >
        <span className={styles.actionLabel}>{compact ? t("hud.catchShort") : label}</span>
      </button>
    );
  }
  const replaceable = !view.round.result && view.controls?.set_seat.includes(seat) && !view.seats[seat]?.folded;
  if (!replaceable || !onHandOver) return null;
  return (
    <button
      type="button"
      className={styles.action}
      aria-label={t("hud.handOverFor", { who })}
      onClick={() => onHandOver(seat)}
    >
      <span className={styles.actionLabel}>{t("hud.handOver")}</span>
    </button>
  );
}

/** Somebody else at the table. It fills its parent, whose font size sets its scale. */
export function SeatPlate(props: Props) {
  const { table, seat, compact, backs } = props;
  const { view, picture, turnClock } = table;
  const person = view.seats[seat];
  if (!person) return null;
  const onTurn = picture.turn === seat;
  const next = nextSeat(table) === seat;
  const out = person.folded || person.kind === "open";
  return (
    <div
      className={styles.plate}
      aria-current={onTurn}
      data-part="seat"
      data-compact={compact || undefined}
      data-next={next || undefined}
    >
      <SeatName seat={person} among={view.seats} />
      <div className={styles.row} data-anchor={out ? `seat-${seat}` : undefined}>
        <Avatar seat={seat} name={person.name} kind={person.kind} away={out || isOffline(person)}>
          {onTurn && turnClock && person.kind === "human" && <TurnClock clock={turnClock} />}
        </Avatar>
        {!out && (
          <CardCount seat={seat} cards={picture.counts[seat] ?? 0} rules={view.rules} backs={backs && !compact} />
        )}
        {!out && !compact && (
          <div className={`${styles.last} rounded-card`}>
            {person.last_played && (
              <CardFace card={person.last_played} label={t("hud.lastPlayed", { card: cardName(person.last_played) })} />
            )}
          </div>
        )}
      </div>
      <SeatTags seat={person} />
      {next && <span className={styles.next}>{t("hud.next")}</span>}
      <Stamp seat={seat} cues={table.cues} />
      <SeatAction {...props} />
    </div>
  );
}
