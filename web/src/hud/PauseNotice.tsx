import { Pause } from "lucide-react";
import { t } from "../i18n";
import type { RoomView } from "../protocol.gen";
import styles from "./dock/headline.module.css";
import { whoResumes } from "./pause";

/** Says who can end a pause. It sits at the foot of its positioned parent, whose font size sets its scale. */
export function PauseNotice({ view }: { view: RoomView }) {
  return (
    <span className={styles.headline} data-part="pause" data-kind="pause">
      <Pause fill="currentColor" />
      <b>{t("hud.paused")}</b> <span>{t(whoResumes(view))}</span>
    </span>
  );
}
