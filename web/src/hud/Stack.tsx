import type { CSSProperties } from "react";
import { CardBack } from "../cards/CardBack";
import { stackHeat, type Table } from "../game/table";
import { t } from "../i18n";
import styles from "./stack.module.css";

const MOST_BACKS = 12;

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
      style={{ "--heat": stackHeat(stack) } as CSSProperties}
      role="img"
      aria-label={t("hud.stack", { count: stack })}
      data-part="stack"
    >
      {places.map((place) => (
        <CardBack key={place} rules={view.rules} style={{ "--place": place } as CSSProperties} />
      ))}
      <b key={stack}>{t("game.drawCard", { count: stack })}</b>
    </div>
  );
}
