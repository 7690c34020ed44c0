import { type CSSProperties, useMemo } from "react";
import { NO_MERCY_TITLE } from "../../cards/title";
import type { Game } from "../../game/game";
import { LetterKeysSwitch } from "../../hud/LetterKeysSwitch";
import { LiveRegion } from "../../hud/LiveRegion";
import { useGameState } from "../../hud/useGameState";
import { useTableKeys } from "../../hud/useTableKeys";
import { reasonMessage, t } from "../../i18n";
import cloth from "../../views/cloth.module.css";
import { useScene } from "../../views/three/useScene";
import { useSize } from "../../views/useSize";
import { CHROME, type SoloFrame, soloFrame } from "./frame";
import { Notices, Panel } from "./Notices";
import { winnerOf } from "./prompts";
import styles from "./SoloPage.module.css";
import { FlatSoloTable, SoloTable } from "./SoloTable";
import { TopBar } from "./TopBar";
import { useSoloGame } from "./useSoloGame";

const MIDDLE: CSSProperties = { position: "absolute", inset: "45% 0 auto" };

type Props = { game: Game; scene: ReturnType<typeof useScene>; frame: SoloFrame };

function Playing({ game, scene, frame }: Props) {
  const state = useGameState(game);
  const { table } = state;
  const { act } = game;
  useTableKeys(table, act);
  const winner = table?.caughtUp ? winnerOf(table.view) : null;
  return (
    <>
      <TopBar table={table} />
      {!table || scene === "starting" ? (
        <Notices state={state} style={MIDDLE} />
      ) : scene === "unavailable" ? (
        <FlatSoloTable {...{ table, act, state }} />
      ) : (
        <SoloTable {...{ table, act, state, scene, frame }} />
      )}
      {winner && (
        <Panel
          title={t(`solo.result.${winner}.title`)}
          detail={t(`solo.result.${winner}.detail`)}
          happy={winner === "you"}
          action={t("solo.playAgain")}
          onAction={() => void game.ask({ type: "rematch" })}
        />
      )}
      <div className={styles.keySwitch}>
        <LetterKeysSwitch />
      </div>
      <LiveRegion label={t("solo.log")} spoken={state.spoken} />
    </>
  );
}

export function SoloPage() {
  const sitting = useSoloGame();
  const scene = useScene("no_mercy");
  const [ref, size] = useSize();
  const frame = useMemo(() => (size?.height ? soloFrame(size.width, size.height) : null), [size]);
  const flat = scene === "unavailable";
  // The flat table has a layout of its own, in which only the smallest controls fit.
  const shape = flat || !frame ? "short" : frame.shape;
  const { bar, picker } = CHROME[shape];
  const measures = { "--bar-height": `${bar}px`, "--picker-height": `${picker}px` } as CSSProperties;

  return (
    <main className={`${styles.page} ${flat ? cloth.cloth : ""}`} data-flat={flat || undefined}>
      <h1 className="sr-only">{t("page.solo.title", { soloTitle: NO_MERCY_TITLE.join(" ") })}</h1>
      <div ref={ref} className={styles.layers} data-shape={shape} style={measures}>
        {sitting.type === "open" && frame ? (
          <Playing game={sitting.game} scene={scene} frame={frame} />
        ) : (
          <TopBar table={null} />
        )}
        {sitting.type === "opening" && <Notices state={null} style={MIDDLE} />}
        {sitting.type === "failed" && (
          <Panel
            title={t("solo.noGame")}
            detail={t(reasonMessage(sitting.reason))}
            action={t("solo.tryAgain")}
            onAction={sitting.retry}
          />
        )}
      </div>
    </main>
  );
}
