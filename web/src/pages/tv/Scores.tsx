import type { CSSProperties } from "react";
import { Face } from "../../faces/Face";
import { distinctName, formatNumber, shownName, t } from "../../i18n";
import type { RoomView } from "../../protocol.gen";
import { Wins } from "../../ui/Wins";
import styles from "./scores.module.css";

/** Everyone's wins and, in a match, points. The leader is first. */
export function Scores({ view: { seats, goal }, round }: { view: RoomView; round: number }) {
  const ranked = [...seats.entries()]
    .filter(([, { kind }]) => kind !== "open")
    .sort(([, a], [, b]) => b.points - a.points || b.wins - a.wins);
  return (
    <div className={styles.scores}>
      <h2>{goal === null ? t("recap.round", { round }) : t("recap.roundOfMatch", { round, goal })}</h2>
      <ol aria-label={t("tv.scores")} style={{ "--rows": ranked.length } as CSSProperties}>
        {ranked.map(([seat, person]) => (
          <li key={seat}>
            {person.animal && <Face animal={person.animal} className="size-[1.3em]" />}
            <p>
              <bdi translate="no">{shownName(distinctName(person, seats))}</bdi>
            </p>
            <Wins count={person.wins} className="text-[0.85em]" />
            {goal !== null && (
              <b role="img" aria-label={t("seat.points", { count: person.points })}>
                {formatNumber(person.points)}
              </b>
            )}
          </li>
        ))}
      </ol>
    </div>
  );
}
