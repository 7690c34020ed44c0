import { t } from "../../i18n";
import { type Ending, Results } from "../../room/recap/Results";
import { rematchNote } from "../../room/recap/standings";
import styles from "./results.module.css";

/** A recap with nothing to press or scroll. */
export function TvResults(ending: Ending) {
  return (
    <Results
      {...ending}
      className={styles.results}
      footer={(next) => {
        const note = rematchNote(ending.view, next);
        return <footer>{note && t(note)}</footer>;
      }}
    />
  );
}
