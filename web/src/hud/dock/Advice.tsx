import { ArrowRight, Lightbulb } from "lucide-react";
import { CardFace } from "../../cards/CardFace";
import type { Advice } from "../../game/advice";
import { t } from "../../i18n";
import { Fit } from "../../ui/Fit";
import type { Controls } from "../controls";
import { useTailGuard } from "../press";
import styles from "./advice.module.css";

/** The words that go with the pointing hand. */
export function AdviceLine({ advice: { kind, text, pair } }: { advice: Advice }) {
  return (
    <span className={styles.advice} data-part="advice">
      {kind === "hint" && <Lightbulb />}
      {pair && (
        <span className={styles.pair}>
          <CardFace card={pair[1]} />
          <ArrowRight />
          <CardFace card={pair[0]} />
        </span>
      )}
      <span>{t(text)}</span>
    </span>
  );
}

export function HintButton({ table, act }: Controls) {
  const guard = useTailGuard(() => act({ type: "hint" }), table.view.round.step);
  return (
    <button
      type="button"
      className={styles.hint}
      aria-keyshortcuts="H"
      aria-busy={table.awaitingHint}
      data-part="hint"
      data-lit={table.advice?.kind === "hint" || undefined}
      {...guard}
    >
      <Lightbulb />
      <Fit>{t("coach.hint")}</Fit>
    </button>
  );
}
