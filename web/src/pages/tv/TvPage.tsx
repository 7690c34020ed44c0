import { useEffect, useEffectEvent, useState } from "react";
import { useLocation } from "wouter";
import { Game } from "../../game/game";
import { tableNarrator } from "../../game/narrator";
import { BRISK, type Style } from "../../game/style";
import still from "../../hud/still.module.css";
import { browser } from "../../hud/surroundings";
import { type Message, message } from "../../i18n";
import { parseRoomCode } from "../../room/door/room-code";
import { useWatch } from "../../room/door/useWatch";
import { LoadingScreen } from "../../ui/LoadingScreen";
import { AskCode } from "./AskCode";
import { Broadcast } from "./Broadcast";

import { Interlude } from "./Interlude";
import styles from "./tv.module.css";
import { useArrows } from "./useArrows";
import { useUnattended } from "./useUnattended";

const STYLE: Style = { pace: () => BRISK, narrator: tableNarrator, confirmsTouch: false };

type Props = { code: string; onLost: (why: Message) => void };

function Room({ code, onLost }: Props) {
  const place = useWatch(code, (source) => new Game(source, STYLE, browser));
  useUnattended();
  const giveUp = useEffectEvent(onLost);
  useEffect(() => {
    if (place === "gone") giveUp(message("tv.gone", { code }));
    if (place === "blocked") giveUp(message("tv.blocked", { code }));
  }, [place, code]);

  if (place === null || place === "gone" || place === "blocked") return <LoadingScreen />;
  if (typeof place !== "string") return <Broadcast {...place} />;
  return <Interlude reason={place === "no_watching" || place === "cookies" ? place : "trouble"} />;
}

/** A table for a screen across the room. It only watches, and goes back to asking for a code when it cannot. */
export function TvPage({ code: inAddress }: { code: string }) {
  const [, navigate] = useLocation();
  const [lost, setLost] = useState<Message | null>(null);
  const code = inAddress ? parseRoomCode(inAddress) : null;
  useArrows();

  function show(next: string | undefined, why: Message | null) {
    setLost(why);
    navigate(next ? `/wild8/tv/${next}` : "/wild8/tv", { replace: why !== null });
  }

  return (
    <div className={`${styles.screen} ${still.still}`}>
      {typeof code === "string" ? (
        <Room key={code} code={code} onLost={(why) => show(undefined, why)} />
      ) : (
        <AskCode problem={code ?? lost} onFound={(found) => show(found, null)} />
      )}
    </div>
  );
}
