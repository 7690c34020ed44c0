import { Check } from "lucide-react";
import { useEffect, useId } from "react";
import type { Game } from "../../game/game";
import { yieldsKeys } from "../../hud/focus";
import { useTailGuard } from "../../hud/press";
import { t } from "../../i18n";
import type { RoomView } from "../../protocol.gen";
import { Button } from "../../ui/Button";
import { GuardedButton } from "../GuardedButton";
import { isLong } from "../names";
import { Confetti } from "./Confetti";
import { highlights } from "./highlights";
import styles from "./recap.module.css";
import { Standing } from "./Standing";
import { headline, rematchNote, standings, timedOut, winnerOf } from "./standings";

function RematchButton({ game, asked }: { game: Game; asked: boolean }) {
  const guard = useTailGuard(() => asked || game.ask({ type: "rematch" }));
  useEffect(() => {
    if (yieldsKeys(document.activeElement)) guard.ref.current?.focus();
  }, [guard.ref]);
  return (
    <Button variant="primary" size="lg" {...guard} aria-disabled={asked || guard["aria-disabled"]}>
      {asked && <Check />}
      {t(asked ? "recap.ready" : "recap.rematch")}
    </Button>
  );
}

type Props = { game: Game; view: RoomView; celebrate: boolean; onSeats: () => void };

/** Covers the table of a finished round. */
export function Recap({ game, view, celebrate, onSeats }: Props) {
  const titleId = useId();
  if (!view.round?.result) return null;
  const { number, result, recap = [] } = view.round;
  const rows = standings(view, recap);
  const winner = winnerOf(rows, result);
  const kindWords = highlights(recap, result.winner);
  const onTheClock = timedOut(rows);
  const note = rematchNote(view);
  const me = view.you === null ? undefined : view.seats[view.you];

  return (
    <div className={styles.cover} data-own-keys>
      {celebrate && winner?.player.you && <Confetti />}
      <section className={styles.recap} aria-labelledby={titleId}>
        <header>
          <p className={styles.round}>{t("recap.round", { round: number })}</p>
          <h2 id={titleId} data-long={winner?.player.you ? undefined : isLong(winner?.player.name)}>
            {t(headline(rows, result))}
          </h2>
          {onTheClock && <p className={styles.reason}>{t(onTheClock)}</p>}
        </header>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
        <ol aria-label={t("recap.standings")} tabIndex={0}>
          {rows.map((row) => (
            <Standing
              key={`${row.seat} ${!row.card}`}
              row={row}
              won={row === winner}
              highlight={row.card && kindWords[row.seat]}
            />
          ))}
        </ol>
        <footer>
          <p>{note && t(note)}</p>
          {me && <RematchButton game={game} asked={me.rematch} />}
          <div>
            <GuardedButton variant="ghost" onPress={onSeats}>
              {t("recap.seats")}
            </GuardedButton>
            {me?.rematch && view.controls?.start && (
              <GuardedButton onPress={() => game.ask({ type: "start" })}>{t("recap.startNow")}</GuardedButton>
            )}
          </div>
        </footer>
      </section>
    </div>
  );
}
