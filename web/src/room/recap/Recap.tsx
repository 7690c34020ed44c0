import { useEffect, useId, useState } from "react";
import type { Game } from "../../game/game";
import { shouldAnimate } from "../../hud/surroundings";
import { message, t } from "../../i18n";
import type { RoomView } from "../../protocol.gen";
import { isLong } from "../names";
import { Confetti } from "./Confetti";
import { Cup } from "./Cup";
import { Footer } from "./Footer";
import { highlights } from "./highlights";
import { COUNT_MS } from "./Points";
import { nextDeal, raceOf, unscored } from "./race";
import styles from "./recap.module.css";
import { Standing } from "./Standing";
import { headline, standings, timedOut, winnerOf } from "./standings";

/** The total rests at the goal for a moment before the champion is named. */
const CROWN_MS = COUNT_MS + 600;
const MOST_ROOMY_ROWS = 5;

/** Whether points are still being counted. Only someone who saw the round end, and can bear motion, watches that. */
export function useCounting(sawEnding: boolean): boolean {
  const [counting, setCounting] = useState(() => sawEnding && shouldAnimate());
  useEffect(() => {
    const timer = setTimeout(() => setCounting(false), CROWN_MS);
    return () => clearTimeout(timer);
  }, []);
  return counting;
}

type Props = { game: Game; view: RoomView; celebrate: boolean; onSeats: () => void };

/** Covers the table of a finished round. In a match it shows the race, and at last the champion. */
export function Recap({ game, view, celebrate, onSeats }: Props) {
  const titleId = useId();
  const counting = useCounting(celebrate);
  if (!view.round?.result) return null;
  const { number, result, recap = [] } = view.round;
  const rows = standings(view, recap);
  const winner = winnerOf(rows, result);
  const race = raceOf(view, rows, winner, game.getState().history);
  const champion = counting ? undefined : race?.champion?.row;
  const kindWords = highlights(recap, result.winner);
  const title = champion ? message("game.matchWon", { who: champion.player }) : headline(rows, result);
  const score = race?.restarted ? message("recap.restarted") : race?.haul;
  const onTheClock = timedOut(rows);

  return (
    <div className={styles.cover} data-champion={champion && ""} data-own-keys>
      {celebrate && (champion || winner?.player.you) && <Confetti key={champion ? "match" : "round"} />}
      <section
        className={styles.recap}
        aria-labelledby={titleId}
        data-match={race ? "" : undefined}
        data-crowded={rows.length > MOST_ROOMY_ROWS || undefined}
      >
        {champion && <Cup />}
        <header>
          <p className={styles.round}>
            {race ? t("recap.roundOfMatch", { round: number, goal: race.goal }) : t("recap.round", { round: number })}
          </p>
          <h2 id={titleId} data-long={winner?.player.you ? undefined : isLong(winner?.player.name)}>
            {t(title)}
          </h2>
          {onTheClock && <p className={styles.reason}>{t(onTheClock)}</p>}
          {score && <p className={styles.haul}>{t(score)}</p>}
        </header>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
        <ol aria-label={t("recap.standings")} tabIndex={0}>
          {(race?.lanes ?? rows.map(unscored)).map((lane) => (
            <Standing
              key={`${lane.row.seat} ${!lane.row.card}`}
              lane={lane}
              won={lane.row === winner}
              crowned={lane.row === (race ? champion : winner)}
              highlight={lane.row.card && kindWords[lane.row.seat]}
              goal={view.goal}
              counting={counting}
            />
          ))}
        </ol>
        <Footer game={game} view={view} next={nextDeal(race)} onSeats={onSeats} />
      </section>
    </div>
  );
}
