import { DrawButton, UnoButton } from "../../hud/buttons";
import { ColorPicker } from "../../hud/ColorPicker";
import type { Controls } from "../../hud/controls";
import { t } from "../../i18n";
import { Fit } from "../../ui/Fit";
import styles from "./Actions.module.css";

/** DRAW CARD and SAY UNO!, under the colour picker while a wild waits. */
export function Actions(controls: Controls) {
  const { compose, view } = controls.table;
  return (
    <div className={styles.actions}>
      {compose.type === "color" && (
        <ColorPicker {...controls} className={styles.picker} label={t("solo.chooseColor")} focus="group" />
      )}
      <div className={styles.bar}>
        <DrawButton {...controls} className={`${styles.button} ${styles.draw}`}>
          <Fit>{t("solo.draw")}</Fit>
        </DrawButton>
        {/* It stays live, so that pressing it too soon can say when to. */}
        <UnoButton
          {...controls}
          className={`${styles.button} ${styles.uno}`}
          aria-disabled={view.round.result !== null}
        >
          <Fit>{t("solo.sayUno")}</Fit>
        </UnoButton>
      </div>
    </div>
  );
}
