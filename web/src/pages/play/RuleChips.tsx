import type { RoomView } from "../../protocol.gen";
import { Chips } from "../../room/table/Chips";
import { setupOf } from "../../room/table/setup";
import { useChatCap } from "../../room/table/useChatCap";
import { chips, summary } from "../../room/table/wording";
import styles from "./bar.module.css";

const MOST_CHIPS = 6;

/** The rules in force, in the bar, where they take nothing from the table. A narrow bar has one chip for them all. */
export function RuleChips({ view, onPress }: { view: RoomView; onPress: () => void }) {
  const setup = setupOf(view);
  const cap = useChatCap();
  const short = summary(setup, cap);
  if (!short) return null;
  return (
    <button type="button" className={styles.chips} aria-haspopup="dialog" onClick={onPress}>
      <Chips labels={[short]} className={styles.summary} />
      <Chips labels={chips(setup, cap)} most={MOST_CHIPS} className={styles.inFull} />
    </button>
  );
}
