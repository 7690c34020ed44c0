import type { CSSProperties } from "react";
import { CardBack } from "../cards/CardBack";
import { heatOf } from "../game/moments";
import type { Table } from "../game/table";
import { t } from "../i18n";
import styles from "./stack.module.css";

const MOST_BACKS = 12;
const FLAME = "M0 0C-9 0-12-9-9-16-8-13-6-12-5-12-7-20-3-27 3-31 2-24 5-21 7-18 8-19 9-21 9-23 14-14 12 0 0 0Z";

/** The cards that wait for whoever cannot answer. It is 3.2 by 4.5 em when cold, and grows by half from its middle. */
export function Stack({ table: { picture, view } }: { table: Table }) {
  const { stack } = picture;
  // The solo game has a badge of its own.
  if (stack === 0 || view.rules === "no_mercy") return null;
  const backs = Math.min(stack, MOST_BACKS);
  const places = Array.from({ length: backs }, (_, index) => index - (backs - 1) / 2);
  return (
    <div
      className={styles.stack}
      style={{ "--heat": heatOf(stack) } as CSSProperties}
      role="img"
      aria-label={t("hud.stack", { count: stack })}
      data-part="stack"
    >
      <span key={`fire ${stack}`} className={styles.fire}>
        {[-1, 1, 0].map((side) => (
          <svg key={side} viewBox="-12 -32 25 32" aria-hidden="true" style={{ "--side": side } as CSSProperties}>
            <path d={FLAME} />
            <path d={FLAME} transform="scale(-.62 .66)" fill="#ffe9a0" />
          </svg>
        ))}
      </span>
      {places.map((place) => (
        <CardBack key={place} rules={view.rules} style={{ "--place": place } as CSSProperties} />
      ))}
      <b key={stack}>{t("game.drawCard", { count: stack })}</b>
    </div>
  );
}
