import { ArrowDownToLine, ArrowUpFromLine, Gavel, Play, Shuffle } from "lucide-react";
import type { ComponentProps } from "react";
import { CardBack } from "../../cards/CardBack";
import { Face } from "../../faces/Face";
import { playerAt } from "../../game/story";
import type { Table } from "../../game/table";
import { t } from "../../i18n";
import type { Step, Uno } from "../../protocol.gen";
import { Button } from "../../ui/Button";
import { Fit } from "../../ui/Fit";
import { UnoButton } from "../buttons";
import type { Controls } from "../controls";
import { useSecondsLeft } from "../countdown";
import { Pointer } from "../Finger";
import { useTailGuard } from "../press";
import styles from "./actions.module.css";

const ICON = "size-[1.15em]";

type ActionProps = ComponentProps<typeof Button> & { onPress: () => void; step?: Step; unavailable?: boolean };

/** These buttons appear where another was just pressed. */
function Action({ onPress, step, unavailable, ...button }: ActionProps) {
  const guard = useTailGuard(onPress, step);
  return <Button {...button} {...guard} aria-disabled={unavailable || guard["aria-disabled"]} />;
}

/** The loudest button is never the one that a hint advises against. */
const primaryIf = (wanted: boolean) => (wanted ? "primary" : "secondary");

/** Draw, or with a stack waiting, Take; and Challenge where it is offered. */
function TurnActions({ table, act }: Controls) {
  const { challenge, view, advice } = table;
  const { step, stack } = view.round;
  const onlyMove = table.canDraw && table.playable.size === 0 && !challenge;
  const shouldDraw = onlyMove || advice?.at === "draw";
  return (
    <>
      {challenge ? (
        <Action
          variant={primaryIf(advice?.at === "challenge")}
          step={step}
          aria-keyshortcuts="B"
          onPress={() => act({ type: "challenge" })}
        >
          <Gavel className={ICON} />
          <Fit>{t("hud.challenge")}</Fit>
          <Pointer table={table} at="challenge" />
        </Action>
      ) : (
        <p className={styles.yourTurn}>
          <Fit>{t("hud.yourTurn")}</Fit>
        </p>
      )}
      <Action
        variant={primaryIf(shouldDraw)}
        data-tone={onlyMove ? "urgent" : challenge || shouldDraw ? undefined : "quiet"}
        step={step}
        unavailable={!table.canDraw}
        onPress={() => act({ type: "draw" })}
      >
        <span className={styles.deck}>
          {stack > 0 && <CardBack rules={view.rules} />}
          <CardBack rules={view.rules} />
        </span>
        <Fit>{stack > 0 ? t("hud.take", { count: stack }) : t("hud.draw")}</Fit>
        <Pointer table={table} at="draw" />
      </Action>
    </>
  );
}

export function waitingFor({ view, picture: { turn } }: Table): string | null {
  const { result, decision } = view.round;
  if (result) return t("hud.roundOver");
  if (turn === view.you && view.paused) return t("hud.turnIsYours");
  if (turn === null || turn === view.you) return null;
  const who = playerAt(view, turn);
  if (decision?.type === "swap") return t("hud.theirSwap", { who });
  return t(decision?.type === "name_color" ? "hud.theirColor" : "hud.theirTurn", { who });
}

/** The host's way on from a table at which they have no move to make. */
function wayOn({ view: { paused, controls, round }, sittingOut }: Table): "resume" | "deal_again" | null {
  if (!controls || round.result) return null;
  if (paused) return "resume";
  return controls.deal_again && sittingOut ? "deal_again" : null;
}

/** What the player can do with this turn, or whose turn it is. */
export function Actions({ table, act }: Controls) {
  const { view, drawn } = table;
  const { step, decision } = view.round;
  const way = wayOn(table);
  if (way) {
    return (
      <div className={styles.actions} key={way} data-part="actions">
        <Action variant="primary" onPress={() => act({ type: way })}>
          {way === "resume" ? <Play className={ICON} /> : <Shuffle className={ICON} />}
          <Fit>{t(way === "resume" ? "hud.resume" : "hud.dealAgain")}</Fit>
        </Action>
      </div>
    );
  }
  if (drawn !== null && !view.paused) {
    const shouldKeep = table.advice?.at === "pass";
    return (
      <div className={styles.actions} key="drawn" data-part="actions">
        <Action
          variant={primaryIf(!shouldKeep)}
          step={step}
          onPress={() => act({ type: "pick", id: drawn, touch: false })}
        >
          <ArrowUpFromLine className={ICON} />
          <Fit>{t("hud.play")}</Fit>
        </Action>
        {table.canKeep && (
          <Action variant={primaryIf(shouldKeep)} step={step} onPress={() => act({ type: "keep" })}>
            <ArrowDownToLine className={ICON} />
            <Fit>{t("hud.keep")}</Fit>
            <Pointer table={table} at="pass" />
          </Action>
        )}
      </div>
    );
  }
  const moving = table.myTurn && !view.paused;
  // Keeping the drawn card is the end of the turn, though the server has yet to say so.
  if (moving && !view.round.drawn && decision?.type !== "swap" && decision?.type !== "name_color") {
    return (
      <div className={styles.actions} key={step} data-part="actions">
        <TurnActions table={table} act={act} />
      </div>
    );
  }
  const { turn } = table.picture;
  const mover = turn === null || turn === view.you || table.canJumpIn ? null : view.seats[turn]?.animal;
  return (
    <div className={styles.actions} data-part="actions">
      {table.swapTargets.length > 0 && <p className={styles.yourTurn}>{t("hud.swap")}</p>}
      {table.canJumpIn && <p className={styles.yourTurn}>{t("hud.jumpIn")}</p>}
      <p className={styles.theirTurn}>
        {mover && <Face key={mover} animal={mover} className={styles.face} />}
        <span>{waitingFor(table)}</span>
      </p>
    </div>
  );
}

/** UNO!, with the safe seconds that are left to call it in. */
export function UnoCall({ table, act, uno }: Controls & { uno: Uno }) {
  const seconds = useSecondsLeft(table.unoSafeUntil) ?? Math.ceil((table.view.round.uno_ms_left ?? 0) / 1000);
  return (
    <UnoButton table={table} act={act} className={styles.uno} aria-label={t("hud.uno")} data-part="uno">
      <Fit>{t("hud.uno")}</Fit>
      {uno === "called" && (
        <small>
          <Fit>{t("hud.unoCalled")}</Fit>
        </small>
      )}
      {uno === "due" && seconds > 0 && <b key={seconds}>{seconds}</b>}
      <Pointer table={table} at="uno" />
    </UnoButton>
  );
}
