import type { CSSProperties } from "react";
import type { DealtView } from "../../game/picture";
import { message, t } from "../../i18n";
import type { Outcome, PastChange } from "../../protocol.gen";
import { isLong } from "../../room/names";
import { Confetti } from "../../room/recap/Confetti";
import { Cup } from "../../room/recap/Cup";
import { highlights } from "../../room/recap/highlights";
import { useCounting } from "../../room/recap/Recap";
import { nextDeal, raceOf, unscored } from "../../room/recap/race";
import { Standing } from "../../room/recap/Standing";
import { headline, rematchNote, standings, timedOut, winnerOf } from "../../room/recap/standings";
import styles from "./results.module.css";

const MOST_IN_ONE_COLUMN = 5;

type Props = { view: DealtView; result: Outcome; history: readonly PastChange[]; celebrate: boolean };

/** A recap with nothing to press or scroll. Everyone in the room is looking, so any winner gets confetti. */
export function Results({ view, result, history, celebrate }: Props) {
  const counting = useCounting(celebrate);
  const { recap = [] } = view.round;
  const rows = standings(view, recap);
  const winner = winnerOf(rows, result);
  const race = raceOf(view, rows, winner, history);
  const champion = counting ? undefined : race?.champion?.row;
  const kindWords = highlights(recap, result.winner);
  const reason = timedOut(rows);
  const score = race?.restarted ? message("recap.restarted") : race?.haul;
  const next = rematchNote(view, nextDeal(race));
  const columns = rows.length > MOST_IN_ONE_COLUMN ? 2 : 1;

  return (
    <div className={styles.results} data-champion={champion && ""} data-match={race ? "" : undefined}>
      {celebrate && winner && <Confetti key={champion ? "match" : "round"} />}
      <div className={styles.verdict}>
        {champion && <Cup />}
        <h2 data-long={isLong(winner?.player.name)}>
          {t(champion ? message("game.matchWon", { who: champion.player }) : headline(rows, result))}
        </h2>
        {reason && <p>{t(reason)}</p>}
        {score && <p>{t(score)}</p>}
      </div>
      <ol
        aria-label={t("recap.standings")}
        data-columns={columns}
        style={{ "--rows": Math.ceil(rows.length / columns) } as CSSProperties}
      >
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
      <p className={styles.next}>{next && t(next)}</p>
    </div>
  );
}
