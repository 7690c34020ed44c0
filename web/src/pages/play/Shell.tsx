import type { ReactNode } from "react";
import { focusHand } from "../../hud/focus";
import { LetterKeysSwitch } from "../../hud/LetterKeysSwitch";
import { LiveRegion } from "../../hud/LiveRegion";
import { OpenRename } from "../../hud/RenameButton";
import still from "../../hud/still.module.css";
import { useGameState } from "../../hud/useGameState";
import { useTableKeys } from "../../hud/useTableKeys";
import { message, t, useTitle } from "../../i18n";
import { ChatPanel } from "../../room/chat/ChatPanel";
import type { Seated } from "../../room/door/visit";
import { LeaveDialog } from "../../room/LeaveDialog";
import { RenameDialog } from "../../room/RenameDialog";
import { Reactions } from "../../room/reactions/Reactions";
import { TableSheet } from "../../room/table/TableSheet";
import { useTableNews } from "../../room/table/useTableNews";
import { Sheet } from "../../ui/Dialog";
import { LanguageButton } from "../../ui/LanguageButton";
import { SettingSwitch } from "../../ui/SettingSwitch";
import { useWakeLock } from "../../ui/useWakeLock";
import cloth from "../../views/cloth.module.css";
import { handOnly } from "../../views/hand/hand-only";
import { RulesSheet } from "../rules/RulesSheet";
import { Bar } from "./Bar";
import { ClockAlarm } from "./ClockAlarm";
import styles from "./play.module.css";
import { Rail } from "./Rail";
import { Scene } from "./Scene";
import { usePanels } from "./usePanels";

/** Everything round the table: the bar, the chat, the sheets, the keys and the live region. */
export function Shell({ game, connection, chat, link, underBar }: Seated & { underBar: ReactNode }) {
  const state = useGameState(game);
  const { view, table } = state;
  const panels = usePanels(view);
  const tableNews = useTableNews(game);
  const { wide, isOpen, close } = panels;
  const myTurn = view?.status === "playing" && view.round?.turn === view.you;
  const news =
    view && message(view.paused ? "play.paused" : myTurn ? "play.yourTurn" : "play.room", { code: view.code });
  useTitle(news && t("site.tabTitle", { news }));

  useTableKeys(table, game.act);
  useWakeLock(view?.status === "playing");
  if (!view) return null;
  const me = view.seats[view.you ?? -1];

  return (
    <>
      <div className={`${styles.page} ${cloth.cloth} ${still.still}`}>
        <div className={styles.room}>
          <Bar game={game} chat={chat} view={view} lost={state.link !== "open"} panels={panels} />
          {underBar}
          <main className={styles.scene}>
            <OpenRename value={() => panels.toggle("rename")}>
              <Scene key={view.round?.number} game={game} state={state} view={view} link={link} panels={panels} />
            </OpenRename>
            <Reactions game={game} connection={connection} view={view} />
          </main>
          {tableNews && (
            <p
              className={styles.news}
              data-part="news"
              aria-hidden="true"
              data-new-host={tableNews.id === "table.youHost" || undefined}
            >
              {t(tableNews)}
            </p>
          )}
        </div>
        {isOpen("chat") && wide && (
          <Rail history={state.history}>
            <ChatPanel game={game} chat={chat} view={view} onEscape={focusHand} />
          </Rail>
        )}
        {isOpen("chat") && !wide && (
          <Sheet title={t("chat.title")} className={`${styles.sheet} ${view.round ? "" : styles.tall}`} onClose={close}>
            <ChatPanel game={game} chat={chat} view={view} />
          </Sheet>
        )}
        {isOpen("rules") && (
          <Sheet title={t("play.guide.title")} tool={<LanguageButton />} className={`${styles.sheet}`} onClose={close}>
            <RulesSheet table={view}>
              <LetterKeysSwitch />
              <SettingSwitch setting={handOnly} label={t("hand.setting")} />
            </RulesSheet>
          </Sheet>
        )}
        {isOpen("table") && (
          <TableSheet
            game={game}
            view={view}
            className={`${styles.sheet} ${view.status === "playing" ? "" : styles.tall}`}
            onClose={close}
          />
        )}
        {isOpen("rename") && me?.animal && (
          <RenameDialog game={game} view={view} name={me.name} animal={me.animal} onClose={close} />
        )}
        {isOpen("leave") && <LeaveDialog game={game} view={view} onClose={close} />}
      </div>
      <ClockAlarm game={game} table={table} />
      <LiveRegion label={t("play.announcements")} spoken={state.spoken} />
    </>
  );
}
