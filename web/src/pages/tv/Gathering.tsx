import { Hand } from "lucide-react";
import { isOffline } from "../../game/seats";
import { distinctName, shownName, t } from "../../i18n";
import type { RoomView } from "../../protocol.gen";
import { Chips } from "../../room/table/Chips";
import { setupOf } from "../../room/table/setup";
import { useChatCap } from "../../room/table/useChatCap";
import { chips, clockLabel, presetName } from "../../room/table/wording";
import { matchSoFar, progress } from "../../room/waiting/progress";
import { status } from "../../room/waiting/Seats";
import { Avatar } from "../../ui/Avatar";
import { Wins } from "../../ui/Wins";
import styles from "./gathering.module.css";

const MOST_LARGE_SEATS = 4;
/** Longer names are set smaller, so that a word stays whole. */
const LONG_NAME = 9;

/** Before the first deal: who has sat down, and the rules in force. */
export function Gathering({ view }: { view: RoomView }) {
  const { seats } = view;
  const rules = chips(setupOf(view), useChatCap());
  const match = matchSoFar(view);
  return (
    <div className={`${styles.gathering} felt`}>
      <h2>{t(progress(view))}</h2>
      <ul aria-label={t("seat.players")} data-crowded={seats.length > MOST_LARGE_SEATS || undefined}>
        {[...seats.entries()].map(([seat, person]) => (
          <li key={`${seat} ${person.kind}`} data-open={person.kind === "open" || undefined}>
            <div data-anchor={`seat-${seat}`}>
              <Avatar animal={person.animal} kind={person.kind} away={isOffline(person)} />
            </div>
            <p data-long={shownName(person.name).length > LONG_NAME || undefined}>
              {person.kind === "open" ? (
                t("seat.open")
              ) : (
                <bdi translate="no">{shownName(distinctName(person, seats))}</bdi>
              )}
            </p>
            <small data-alert={isOffline(person) || undefined}>
              {status(person, seat === view.host)} {person.wins > 0 && <Wins count={person.wins} />}
            </small>
          </li>
        ))}
      </ul>
      <Chips
        labels={[...(rules.length > 0 ? rules : [presetName("classic")]), match ?? clockLabel(view.turn_seconds)]}
        className="justify-center text-xl"
      />
      <p className={styles.hint}>
        <Hand className="size-[1.2em]" />
        {t("tv.handHint")}
      </p>
    </div>
  );
}
