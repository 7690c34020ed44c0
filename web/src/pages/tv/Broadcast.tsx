import type { Game, GameState } from "../../game/game";
import { LiveRegion } from "../../hud/LiveRegion";
import { useGameState } from "../../hud/useGameState";
import { message, t, useTitle } from "../../i18n";
import type { RoomView } from "../../protocol.gen";
import type { Watching } from "../../room/door/useWatch";
import { Reactions } from "../../room/reactions/Reactions";
import { useEndingHeld } from "../../room/recap/useEndingHeld";
import { useTableNews } from "../../room/table/useTableNews";
import { LoadingScreen } from "../../ui/LoadingScreen";
import cloth from "../../views/cloth.module.css";
import { FlatSofa } from "../../views/flat/FlatSofa";
import { TableView } from "../../views/TableView";
import { Gathering } from "./Gathering";
import { Interlude } from "./Interlude";
import { Sidebar } from "./Sidebar";
import { Ticker } from "./Ticker";
import { TvResults } from "./TvResults";
import styles from "./tv.module.css";

type Props = { game: Game; state: GameState; view: RoomView };

/** The waiting room, the round or its results. Mount it afresh for each round. */
function Stage({ game, state, view }: Props) {
  const { table, history, winningTotal, sawEnding } = state;
  const held = useEndingHeld(state);
  if (!table) return <Gathering view={view} />;
  const { result } = table.view.round;
  if (result && (held || !sawEnding))
    return <TvResults {...{ result, history, winningTotal }} view={table.view} celebrate={held} />;
  return (
    <>
      <div className={`${styles.table} ${cloth.floor}`}>
        <TableView table={table} act={game.act} notify={game.notify} Flat={FlatSofa} sofa />
      </div>
      <Ticker game={game} table={table} />
    </>
  );
}

/** Follows a room through everything that happens in it. */
export function Broadcast({ game, connection, link }: Watching) {
  const state = useGameState(game);
  const { view } = state;
  const news = useTableNews(game);
  useTitle(view && t("site.tabTitle", { news: message("tv.title", { code: view.code }) }));

  if (state.link === "no_socket") return <Interlude reason="no_socket" />;
  if (!view) return state.link === "reconnecting" ? <Interlude reason="trouble" /> : <LoadingScreen />;
  return (
    <div className={styles.broadcast}>
      <main className={styles.stage}>
        <Stage key={view.round?.number} game={game} state={state} view={view} />
        <Reactions game={game} connection={connection} view={view} />
        <LiveRegion label={t("play.announcements")} spoken={state.spoken} />
      </main>
      <Sidebar view={view} link={link} lost={state.link !== "open"} news={news} />
    </div>
  );
}
