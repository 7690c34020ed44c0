import { type CSSProperties, type ReactNode, useId, useRef } from "react";
import type { DealtView } from "../../game/picture";
import type { State } from "../../game/state";
import { message, shownName, t } from "../../i18n";
import type { Outcome } from "../../protocol.gen";
import { isLong } from "../names";
import { Confetti } from "./Confetti";
import { Fanfare } from "./Fanfare";
import { highlights } from "./highlights";
import { Portrait } from "./Portrait";
import { nextDeal, raceOf, unscored } from "./race";
import styles from "./results.module.css";
import { Standing } from "./Standing";
import { headline, type NextDeal, standings, timedOut, winnerOf } from "./standings";
import { FANFARE_MS, useCeremony } from "./useCeremony";

const MOST_ROOMY_ROWS = 5;

export type Ending = Pick<State, "history" | "winningTotal"> & {
  view: DealtView;
  result: Outcome;
  /** The round was seen to end, and these results are new. */
  celebrate: boolean;
};

type Props = Ending & {
  /** Lays out the grid areas `hero`, `head`, `list` and `foot`, and gives `stage` the lines that a fanfare fills. */
  className: string | undefined;
  footer: (next: NextDeal) => ReactNode;
};

/** The winner and the standings, for a phone or a TV. In a match it shows the race, and at last the champion. */
export function Results({ view, result, history, winningTotal, celebrate, className, footer }: Props) {
  const titleId = useId();
  const heroRef = useRef<HTMLDivElement>(null);
  const { number, recap = [] } = view.round;
  const rows = standings(view, recap);
  const winner = winnerOf(rows, result);
  const race = raceOf(view, rows, winner, history, winningTotal);
  const { fanfare, countAfterMs } = useCeremony(celebrate, race?.champion ? "match" : winner ? "round" : null);
  const champion = countAfterMs === null ? race?.champion?.row : undefined;
  const crowned = race ? champion : winner;
  const title = t(champion ? message("game.matchWon", { who: champion.player }) : headline(rows, result));
  const kindWords = highlights(recap, result.winner);
  const score = race?.restarted ? message("recap.restarted") : race?.haul;
  const onTheClock = timedOut(rows);
  const cheered = race?.champion ? champion : winner && (winner.player.you || view.you === null);
  const portrait = winner?.animal && <Portrait animal={winner.animal} crowned={!!crowned} champion={!!champion} />;
  const long = winner?.player.you ? undefined : isLong(shownName(winner?.player.name ?? ""));

  return (
    <div className={styles.backdrop} data-champion={champion && ""}>
      <section
        className={`${styles.results} ${className}`}
        style={{ "--rows": rows.length, "--fanfare": `${fanfare ? FANFARE_MS[fanfare] : 0}ms` } as CSSProperties}
        aria-labelledby={titleId}
        data-match={race ? "" : undefined}
        data-crowded={rows.length > MOST_ROOMY_ROWS || undefined}
        data-fanfare={(portrait && fanfare) || undefined}
      >
        {portrait && (
          <div ref={heroRef} className={styles.hero}>
            {portrait}
          </div>
        )}
        {portrait && fanfare && (
          <Fanfare title={title} long={long} to={heroRef}>
            {portrait}
          </Fanfare>
        )}
        <header>
          <p className={styles.round}>
            {race ? t("recap.roundOfMatch", { round: number, goal: race.goal }) : t("recap.round", { round: number })}
          </p>
          <h2 id={titleId} data-long={long}>
            {title}
          </h2>
          {onTheClock && <p className={styles.reason}>{t(onTheClock)}</p>}
          {score && <p className={styles.haul}>{t(score)}</p>}
        </header>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
        <ol aria-label={t("recap.standings")} tabIndex={0}>
          {(race?.lanes ?? rows.map(unscored)).map((lane, index) => (
            <Standing
              key={`${lane.row.seat} ${!lane.row.card}`}
              lane={lane}
              index={index}
              won={lane.row === winner}
              crowned={lane.row === crowned}
              highlight={lane.row.card && kindWords[lane.row.seat]}
              goal={view.goal}
              countAfterMs={countAfterMs}
            />
          ))}
        </ol>
        {footer(nextDeal(race))}
      </section>
      {celebrate && cheered && <Confetti count={champion ? 72 : 40} />}
    </div>
  );
}
