import { Clock } from "lucide-react";
import type { DealtView } from "../../game/picture";
import { isOffline } from "../../game/seats";
import { nearsLimit } from "../../game/table";
import { t } from "../../i18n";
import type { SeatView } from "../../protocol.gen";
import { Fit } from "../../ui/Fit";
import { Wins } from "../../ui/Wins";
import { Meter } from "./Meter";
import styles from "./tags.module.css";

type Word = { text: string; tone: string };

/** There is room for one word about a seat: the most pressing. */
function status(seat: SeatView): Word | null {
  if (seat.knocked_out) return { text: t("seat.knockedOut"), tone: "knocked-out" };
  if (isOffline(seat)) return { text: t("seat.offline"), tone: "alert" };
  if (seat.folded) return { text: t("seat.out"), tone: "out" };
  if (seat.uno === "called") return { text: t("hud.uno"), tone: "uno" };
  return seat.kept_for === undefined ? null : { text: t("seat.keptFor", { name: seat.kept_for }), tone: "kept" };
}

function level({ kind }: SeatView): Word | null {
  return kind === "easy" || kind === "medium" || kind === "hard" ? { text: t(`seat.bot.${kind}`), tone: "bot" } : null;
}

type Props = { view: DealtView; person: SeatView; cards: number; own?: boolean };

/** The viewer's `own` status is plain from the rest of the screen. */
export function SeatTags({ view: { goal, round }, person, cards, own }: Props) {
  const { points, wins, folded, timeouts } = person;
  const limit = !folded && nearsLimit(cards, round) ? round.hand_limit : undefined;
  const meter = limit !== undefined;
  const scoring = goal !== null && points > 0 && !meter && (own || !folded);
  const word = own ? null : (status(person) ?? (meter || scoring ? null : level(person)));
  return (
    <p className={styles.tags} data-part="text" data-own={own || undefined}>
      {word && <span data-tone={word.tone}>{word.tone === "kept" ? word.text : <Fit>{word.text}</Fit>}</span>}
      {meter && <Meter count={cards} limit={limit} />}
      {timeouts > 0 && !folded && (
        <span data-tone="alert" role="img" aria-label={t("hud.strike")} title={t("hud.strike")}>
          <Clock className="size-[1.1em]" />!
        </span>
      )}
      {scoring && (
        <span data-tone="points" role="img" aria-label={t("seat.points", { count: points })}>
          {t("seat.pointsShort", { count: points })}
        </span>
      )}
      {/* In a match, points say more than rounds won. */}
      {goal === null && wins > 0 && !meter && <Wins count={wins} />}
    </p>
  );
}
