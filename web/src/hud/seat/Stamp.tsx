import { GLYPHS } from "../../cards/glyphs";
import type { ShownCue } from "../../game/state";
import { t } from "../../i18n";
import type { Seat } from "../../protocol.gen";
import styles from "./stamp.module.css";

/** The newest thing that happened to a seat. */
export function Stamp({ seat, cues, own }: { seat: Seat; cues: readonly ShownCue[]; own?: boolean }) {
  const cue = cues.findLast((cue) => cue.type === "stamp" && cue.seat === seat);
  if (cue?.type !== "stamp") return null;
  return (
    <span
      key={cue.id}
      className={styles.stamp}
      style={{ animationDelay: `${cue.delayMs}ms` }}
      aria-hidden="true"
      data-part="stamp"
      data-kind={cue.kind}
      data-own={own || undefined}
    >
      {(cue.kind === "skip" || cue.kind === "reverse") && (
        <svg viewBox="-38 -38 76 76" aria-hidden="true">
          <path d={GLYPHS[cue.kind].d} />
        </svg>
      )}
      {t(`hud.stamp.${cue.kind}`, { count: cue.count })}
    </span>
  );
}
