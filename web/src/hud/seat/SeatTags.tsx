import { Clock } from "lucide-react";
import { t } from "../../i18n";
import type { SeatView } from "../../protocol.gen";
import { Wins } from "../../ui/Wins";
import styles from "./seat.module.css";

export const isOffline = (seat: SeatView) => seat.kind === "human" && !seat.connected;

/** There is room for one word about a seat: the most pressing. */
function status(seat: SeatView): { text: string; tone?: string } | null {
  if (isOffline(seat)) return { text: t("seat.offline"), tone: "alert" };
  if (seat.folded) return { text: t("seat.out"), tone: "out" };
  if (seat.uno === "called") return { text: t("hud.uno"), tone: "uno" };
  const { kind } = seat;
  return kind === "easy" || kind === "medium" || kind === "hard" ? { text: t(`seat.bot.${kind}`), tone: "bot" } : null;
}

/** The viewer's `own` status is plain from the rest of the screen. */
export function SeatTags({ seat, own }: { seat: SeatView; own?: boolean }) {
  const word = own ? null : status(seat);
  return (
    <p className={styles.tags} data-part="text">
      {word && <span data-tone={word.tone}>{word.text}</span>}
      {seat.timeouts > 0 && !seat.folded && (
        <span data-tone="alert" role="img" aria-label={t("hud.strike")} title={t("hud.strike")}>
          <Clock className="size-[1.1em]" />!
        </span>
      )}
      {seat.wins > 0 && <Wins count={seat.wins} />}
    </p>
  );
}
