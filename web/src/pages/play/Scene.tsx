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
export function Scene({ game, state, view, link, panels }: Props) {
  const { table, notice, sawEnding, history, winningTotal } = state;
  const held = useEndingHeld(state);
  const justTheHand = useStore(handOnly) && view.you !== null;
  const [visit, setVisit] = useState<"results" | "seats" | "back">("results");
  const [handingOver, setHandingOver] = useState<Seat | null>(null);

  const result = view.round?.result;
  const recapShown = !!result && (held || !sawEnding);
  const toast = notice && (
    <p className={styles.toast}>
      <Notice notice={notice} />
    </p>
  );

  if (!table || visit === "seats") {
    return (
      <>
        <WaitingRoom
          game={game}
          view={view}
          link={link}
          onRules={() => panels.toggle("rules")}
          onTable={() => panels.toggle("table")}
          onResults={table ? () => setVisit("back") : undefined}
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
      {recapShown && (
        <Recap
          {...{ game, result, history, winningTotal }}
          view={table.view}
          celebrate={held && visit === "results"}
          onSeats={() => setVisit("seats")}
        />
      )}
      {result && toast}
      {handingOver !== null && (
        <HandOverDialog game={game} view={view} seat={handingOver} onClose={() => setHandingOver(null)} />
      )}
    </>
  );
}
