import { Gavel, Zap } from "lucide-react";
import type { Headline as News } from "../../game/cues";
import { playerAt } from "../../game/story";
import { t } from "../../i18n";
import type { RoomView } from "../../protocol.gen";
import styles from "./headline.module.css";

function wording(event: News, view: RoomView) {
  const who = playerAt(view, event.seat);
  if (event.type === "knocked_out") return { kind: "knockout", icon: Zap, values: { who } } as const;
  const values = { who, against: playerAt(view, event.against) };
  return { kind: event.bluff ? "bluff" : "honest", icon: Gavel, values } as const;
}

/** A verdict or a knock-out, across the story's row. The live region says it too, and it never takes a tap. */
export function Headline({ event, view }: { event: News; view: RoomView }) {
  const { kind, icon: Icon, values } = wording(event, view);
  return (
    <span className={styles.headline} data-part="headline" data-kind={kind} aria-hidden="true">
      <Icon />
      <b>{t(`hud.headline.${kind}.title`, values)}</b>
      <span>{t(`hud.headline.${kind}.detail`, values)}</span>
    </span>
  );
}
