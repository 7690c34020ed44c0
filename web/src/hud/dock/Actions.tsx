import type { ComponentProps } from "react";
import { playerAt } from "../../game/story";
import { t } from "../../i18n";
import type { Step, Uno } from "../../protocol.gen";
import { Button } from "../../ui/Button";
import { UnoButton } from "../buttons";
import type { Controls } from "../controls";
import { useSecondsLeft } from "../countdown";
import { useTailGuard } from "../press";
import styles from "./actions.module.css";

type ActionProps = ComponentProps<typeof Button> & { onPress: () => void; step: Step; unavailable?: boolean };

/** These buttons appear where another was just pressed. */
function Action({ onPress, step, unavailable, ...button }: ActionProps) {
  const guard = useTailGuard(onPress, step);
  return <Button {...button} {...guard} aria-disabled={unavailable || guard["aria-disabled"]} />;
}

/** What the player can do with this turn, or whose turn it is. */
export function Actions({ table, act }: Controls) {
  const { view, picture, drawn } = table;
  const { step, result } = view.round;
  if (drawn !== null) {
    return (
      <div className={styles.actions} key="drawn" data-part="actions">
        <Action variant="primary" step={step} onPress={() => act({ type: "pick", id: drawn, touch: false })}>
          {t("hud.play")}
        </Action>
        <Action step={step} onPress={() => act({ type: "keep" })}>
          {t("hud.keep")}
        </Action>
      </div>
    );
  }
  // Keeping the drawn card is the end of the turn, though the server has yet to say so.
  if (table.myTurn && !view.round.drawn) {
    return (
      <div className={styles.actions} key={step} data-part="actions">
        <p className={styles.yourTurn}>{t("hud.yourTurn")}</p>
        <Action
          variant={table.playable.size > 0 || table.sending ? "secondary" : "primary"}
          step={step}
          unavailable={!table.canDraw}
          onPress={() => act({ type: "draw" })}
        >
          {t("hud.draw")}
        </Action>
      </div>
    );
  }
  const theirs = picture.turn !== null && picture.turn !== view.you ? playerAt(view, picture.turn) : null;
  return (
    <div className={styles.actions} data-part="actions">
      <p className={styles.theirTurn}>{result ? t("hud.roundOver") : theirs && t("hud.theirTurn", { who: theirs })}</p>
    </div>
  );
}

/** UNO!, with the safe seconds that are left to call it in. */
export function UnoCall({ table, act, uno }: Controls & { uno: Uno }) {
  const seconds = useSecondsLeft(table.unoSafeUntil);
  return (
    <UnoButton table={table} act={act} className={styles.uno} aria-label={t("hud.uno")} data-part="uno">
      <span>{t("hud.uno")}</span>
      {uno === "called" && <small>{t("hud.unoCalled")}</small>}
      {uno === "due" && !!seconds && <b key={seconds}>{seconds}</b>}
    </UnoButton>
  );
}
