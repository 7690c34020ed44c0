import { Game } from "../../game/game";
import { tableNarrator } from "../../game/narrator";
import { BRISK, type Style } from "../../game/style";
import { browser } from "../../hud/surroundings";
import type { Source } from "../../net/source";
import { Entrance } from "../../room/door/Entrance";
import { Shell } from "./Shell";

const STYLE: Style = { pace: () => BRISK, narrator: tableNarrator, confirmsTouch: true };

const sit = (source: Source) => new Game(source, STYLE, browser);

export function PlayPage({ code }: { code: string }) {
  return (
    <Entrance code={code} sit={sit}>
      {(seated) => <Shell {...seated} />}
    </Entrance>
  );
}
