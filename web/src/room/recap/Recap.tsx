import type { Game } from "../../game/game";
import { Footer } from "./Footer";
import { type Ending, Results } from "./Results";
import styles from "./recap.module.css";

/** Covers the table of a finished round with its results, and the ways on from them. */
export function Recap({ game, onSeats, ...ending }: Ending & { game: Game; onSeats: () => void }) {
  return (
    <div className={styles.cover} data-own-keys>
      <Results
        {...ending}
        className={styles.recap}
        footer={(next) => <Footer game={game} view={ending.view} next={next} onSeats={onSeats} />}
      />
    </div>
  );
}
