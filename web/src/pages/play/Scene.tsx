import { useEffect, useState } from "react";
import type { Game, GameState } from "../../game/game";
import { BRISK } from "../../game/style";
import { Notice } from "../../hud/Notice";
import type { RoomView, Seat } from "../../protocol.gen";
import { HandOverDialog } from "../../room/HandOverDialog";
import { Recap } from "../../room/recap/Recap";
import { WaitingRoom } from "../../room/waiting/WaitingRoom";
import { TableView } from "../../views/TableView";
import styles from "./play.module.css";
import type { Panels } from "./usePanels";

/** The winning card lands, and holds for a second before the recap covers it. */
const HOLD_MS = BRISK.flightMs + 1000;

type Props = { game: Game; state: GameState; view: RoomView; link: string; panels: Panels };

/** The waiting room, the round or its recap. Mount it afresh for each round. */
export function Scene({ game, state: { table, notice, sawEnding }, view, link, panels }: Props) {
  const [held, setHeld] = useState(false);
  const [atSeats, setAtSeats] = useState(false);
  const [handingOver, setHandingOver] = useState<Seat | null>(null);
  useEffect(() => {
    if (!sawEnding) return;
    const timer = setTimeout(() => setHeld(true), HOLD_MS);
    return () => clearTimeout(timer);
  }, [sawEnding]);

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
        <TableView table={table} act={game.act} notify={game.notify} onHandOver={setHandingOver} />
      </div>
      {recapShown && <Recap game={game} view={view} celebrate={held} onSeats={() => setAtSeats(true)} />}
      {over && toast}
      {handingOver !== null && (
        <HandOverDialog game={game} view={view} seat={handingOver} onClose={() => setHandingOver(null)} />
      )}
    </>
  );
}
