import { lazy, Suspense } from "react";
import { useStore } from "zustand";
import { Game } from "../../game/game";
import { tableNarrator } from "../../game/narrator";
import { BRISK, type Style } from "../../game/style";
import { browser } from "../../hud/surroundings";
import type { Source } from "../../net/source";
import { Entrance } from "../../room/door/Entrance";
import { News } from "../../room/door/News";
import type { Seated, Visit } from "../../room/door/visit";
import { countRound } from "../../room/record/record";
import { LoadingScreen } from "../../ui/LoadingScreen";
import { useLazy } from "../../ui/useLazy";
import { pupil } from "./pupil";
import { Shell } from "./Shell";

const WatchPage = lazy(() => import("./WatchPage").then(({ WatchPage }) => ({ default: WatchPage })));
const loadSecondSeat = () => import("../../room/door/SecondSeat");

const STYLE: Style = { pace: () => BRISK, narrator: tableNarrator, confirmsTouch: true, pupil };

function sit(source: Source): Game {
  source.onMessage((frame) => frame.type === "state" && countRound(frame.view));
  return new Game(source, STYLE, browser);
}

function PlayersPage({ seated, visit }: { seated: Seated; visit: Visit }) {
  const isNew = useStore(visit, (state) => state.earlier.length > 0);
  const { loaded } = useLazy(loadSecondSeat, isNew);
  return (
    <>
      <Shell {...seated} underBar={isNew && loaded && <loaded.SecondSeat game={seated.game} visit={visit} />} />
      <News game={seated.game} visit={visit} />
    </>
  );
}

export function PlayPage({ code }: { code: string }) {
  return (
    <Entrance key={code} code={code} sit={sit}>
      {(table, visit) =>
        table.as === "player" ? (
          <PlayersPage seated={table} visit={visit} />
        ) : (
          <Suspense fallback={<LoadingScreen />}>
            <WatchPage watcher={table} visit={visit} />
          </Suspense>
        )
      }
    </Entrance>
  );
}
