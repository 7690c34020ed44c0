import { Face } from "../../faces/Face";
import styles from "./company.module.css";

/** Four players round the hand of cards, as decoration. It fills its positioned parent. */
export function Company() {
  return (
    <div className={styles.company}>
      <Face animal="panda" />
      <Face animal="fox" expression="grin" />
      <Face animal="tiger" />
      <Face animal="koala" expression="grin" />
    </div>
  );
}
