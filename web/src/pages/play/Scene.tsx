import { useState } from "react";
import { useStore } from "zustand";
import type { Game, GameState } from "../../game/game";
import { Notice } from "../../hud/Notice";
import type { RoomView, Seat } from "../../protocol.gen";
import { HandOverDialog } from "../../room/HandOverDialog";
import { Recap } from "../../room/recap/Recap";
import { useEndingHeld } from "../../room/recap/useEndingHeld";
import { WaitingRoom } from "../../room/waiting/WaitingRoom";
import { HandView } from "../../views/hand/HandView";
import { handOnly } from "../../views/hand/hand-only";
import { TableView } from "../../views/TableView";
import styles from "./play.module.css";
import type { Panels } from "./usePanels";

type Props = { game: Game; state: GameState; view: RoomView; link: string; panels: Panels };

/** The waiting room, the round or its recap. Mount it afresh for each round. */
export function Scene({ game, state: { table, notice, sawEnding }, view, link, panels }: Props) {
  const held = useEndingHeld(sawEnding);
  const justTheHand = useStore(handOnly) && view.you !== null;
  const [atSeats, setAtSeats] = useState(false);
  const [handingOver, setHandingOver] = useState<Seat | null>(null);

  const over = !!view.round?.result;
  const recapShown = over && (held || !sawEnding);
  const toast = notice && (
    <p className={styles.toast}>
      <Notice notice={notice} />
    </p>
  );

  if (!table || atSeats) {
    return (
      <>
        <WaitingRoom
          game={game}
          view={view}
          link={link}
          onRules={() => panels.toggle("rules")}
          onTable={() => panels.toggle("table")}
          onResults={table ? () => setAtSeats(false) : undefined}
        />
        {toast}
      </>
    );
  }
  return (
    <>
      <div className="h-full" inert={recapShown}>
        {justTheHand ? (
          <HandView table={table} act={game.act} />
        ) : (
          <TableView table={table} act={game.act} notify={game.notify} onHandOver={setHandingOver} />
        )}
      </div>
      {recapShown && <Recap game={game} view={view} celebrate={held} onSeats={() => setAtSeats(true)} />}
      {over && toast}
      {handingOver !== null && (
        <HandOverDialog game={game} view={view} seat={handingOver} onClose={() => setHandingOver(null)} />
      )}
    </>
  );
}
