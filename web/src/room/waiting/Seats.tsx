import { Pencil } from "lucide-react";
import type { CSSProperties } from "react";
import { isOffline } from "../../game/seats";
import { otherSeats } from "../../game/table";
import { nameTag, shownName, t } from "../../i18n";
import type { RoomView, Seat, SeatView } from "../../protocol.gen";
import { Avatar } from "../../ui/Avatar";
import { Button } from "../../ui/Button";
import { Fit } from "../../ui/Fit";
import { Wins } from "../../ui/Wins";
import { isLong } from "../names";
import { placesRoundTable } from "./places";
import styles from "./seats.module.css";

/** More than this many are drawn as chips. */
const MOST_PLATES = 3;

/** There is room for one word about a seat: the most pressing. */
export function status(seat: SeatView, host: boolean): string {
  if (isOffline(seat)) return t("seat.offline");
  if (seat.kept_for !== undefined) return t("seat.keptFor", { name: seat.kept_for });
  if (seat.kind === "easy" || seat.kind === "medium" || seat.kind === "hard") return t(`seat.bot.${seat.kind}`);
  return host ? t("seat.host") : "";
}

/** Everyone but the viewer. */
export function Seats({ view, onChange }: { view: RoomView; onChange: (seat: Seat) => void }) {
  const others = otherSeats(view);
  const places = placesRoundTable(others.length);
  const chips = others.length > MOST_PLATES;
  return (
    <ul className={styles.seats} aria-label={t("seat.players")} data-chips={chips || undefined}>
      {others.map((index, order) => {
        const seat = view.seats[index];
        if (!seat) return null;
        const open = seat.kind === "open";
        const tag = nameTag(seat, view.seats);
        const word = status(seat, index === view.host);
        const place = { "--x": places[order]?.x, "--y": places[order]?.y } as CSSProperties;
        return (
          <li key={index} className={styles.seat} style={place} data-open={open || undefined}>
            <p className={styles.name} data-long={isLong(shownName(seat.name))}>
              {open ? t("seat.open") : <bdi translate="no">{shownName(seat.name)}</bdi>}
              {tag && (
                <small>
                  {" "}
                  <bdi>{tag}</bdi>
                </small>
              )}
            </p>
            <div key={seat.kind} className={styles.face} data-anchor={`seat-${index}`}>
              <Avatar animal={seat.animal} kind={seat.kind} away={isOffline(seat)} />
            </div>
            <p className={styles.tags}>
              {word && (
                <span data-alert={isOffline(seat) || undefined}>
                  <Fit>{word}</Fit>
                </span>
              )}
              {seat.wins > 0 && <Wins count={seat.wins} />}
            </p>
            {view.controls?.set_seat.includes(index) && (
              <Button
                className={styles.change}
                aria-label={t("waiting.changeSeat", { number: index + 1 })}
                onClick={() => onChange(index)}
              >
                {chips ? <Pencil className="size-3" /> : <Fit>{t("waiting.change")}</Fit>}
              </Button>
            )}
          </li>
        );
      })}
    </ul>
  );
}
