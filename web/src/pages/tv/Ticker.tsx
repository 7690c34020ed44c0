import { WifiOff } from "lucide-react";
import { useEffect } from "react";
import { useStore } from "zustand";
import { expressionOf } from "../../game/expressions";
import type { Game } from "../../game/game";
import type { Table } from "../../game/table";
import { DANGER_SECONDS, useSecondsLeft } from "../../hud/countdown";
import { waitingFor } from "../../hud/dock/Actions";
import { Headline } from "../../hud/dock/Headline";
import { PauseNotice } from "../../hud/PauseNotice";
import { TurnClock } from "../../hud/seat/TurnClock";
import { paragraph } from "../../hud/words";
import { t } from "../../i18n";
import { playSound } from "../../sound/sound";
import { Avatar } from "../../ui/Avatar";
import styles from "./ticker.module.css";

/** In characters: more than two lines at the usual size. */
const LONG_STORY = 70;

function Story({ table: { view, headline, notice, caption } }: { table: Table }) {
  if (view.paused) return <PauseNotice view={view} />;
  if (!view.round.result && !view.seats.some(({ kind, connected }) => kind === "human" && connected)) {
    return (
      <span className={styles.still}>
        <WifiOff className="size-[1.2em]" />
        {t("tv.still")}
      </span>
    );
  }
  if (headline) return <Headline key={headline.id} event={headline.event} view={view} />;
  const text = paragraph((notice ?? caption)?.text ?? []);
  return (
    <span className={styles.words} data-long={text.length > LONG_STORY || undefined}>
      {text}
    </span>
  );
}

/** Under the table: whose turn it is, with their clock, and what just happened. */
export function Ticker({ game, table }: { game: Game; table: Table }) {
  const { view, picture, turnClock } = table;
  const { turn } = picture;
  const person = turn === null ? undefined : view.seats[turn];
  const live = useStore(game, ({ link }) => link === "open");
  const clock = live && person?.kind === "human" ? turnClock : null;
  const seconds = useSecondsLeft(clock?.deadline ?? null);
  useEffect(() => {
    if (seconds && seconds <= DANGER_SECONDS) playSound("tick");
  }, [seconds]);

  return (
    <div className={styles.ticker}>
      <div className={styles.turn}>
        {person && turn !== null && (
          <Avatar
            animal={person.animal}
            kind={person.kind}
            expression={expressionOf(table, turn)}
            className={styles.face}
          >
            {clock && <TurnClock clock={clock} own />}
          </Avatar>
        )}
        <p>{waitingFor(table)}</p>
      </div>
      <p className={styles.story} data-part="narration">
        <Story table={table} />
      </p>
    </div>
  );
}
