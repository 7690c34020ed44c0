import { type CSSProperties, useMemo } from "react";
import type { GameState } from "../../game/game";
import type { Controls } from "../../hud/controls";
import { t } from "../../i18n";
import { FlatView } from "../../views/flat/FlatView";
import { handSpots } from "../../views/layout/hand";
import { Stage } from "../../views/three/Stage";
import type { TableScene } from "../../views/three/scene/scene";
import { Actions } from "./Actions";
import { messageBox, type SoloFrame } from "./frame";
import { Notices } from "./Notices";
import styles from "./SoloPage.module.css";

type Props = Controls & { state: GameState };

const handOptions = () => ({ help: t("solo.keys.spoken"), disablesUnplayable: true });

function KeyHints() {
  const hints = [
    ["← →", t("solo.keys.choose")],
    [t("solo.keys.enter"), t("solo.keys.play")],
    ["D", t("solo.keys.draw")],
    ["U", t("solo.keys.uno")],
  ];
  return (
    <p className={styles.keys} aria-hidden="true">
      {hints.map(([key, action]) => (
        <span key={key}>
          <kbd dir="ltr">{key}</kbd> {action}
        </span>
      ))}
    </p>
  );
}

export function SoloTable({ table, act, state, scene, frame }: Props & { scene: TableScene; frame: SoloFrame }) {
  const holder = table.compose.type === "color" ? frame.handOverPicker : frame.hand;
  const count = table.picture.hand.length;
  const spots = useMemo(() => handSpots(holder, count, holder.cardWidth), [holder, count]);
  const place: CSSProperties = { position: "absolute", insetInline: 0, top: messageBox(frame, spots).top };
  return (
    <div className={styles.deep}>
      <Stage {...{ table, act, scene, frame, spots }} list={handOptions()} />
      <Notices state={state} style={place} />
      <div className={styles.bottom}>
        <Actions table={table} act={act} />
      </div>
      <KeyHints />
    </div>
  );
}

/** The same game for a browser that cannot draw it in 3D. */
export function FlatSoloTable({ table, act, state }: Props) {
  const dock = (
    <div className={styles.flatDock}>
      <Notices state={state} />
      <Actions table={table} act={act} />
    </div>
  );
  return (
    <div className={styles.flat}>
      <FlatView table={table} act={act} dock={dock} hand={handOptions()} />
      <p className={styles.flatNote} role="status">
        {t("three.noWebGl")}
      </p>
    </div>
  );
}
