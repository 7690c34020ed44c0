import { CircleHelp, LogOut } from "lucide-react";
import { Link } from "wouter";
import { LiveRegion } from "../../hud/LiveRegion";
import still from "../../hud/still.module.css";
import { useGameState } from "../../hud/useGameState";
import { message, t, useTitle } from "../../i18n";
import { Banner } from "../../room/door/Banner";
import type { Visit, Watcher } from "../../room/door/visit";
import { Reactions } from "../../room/reactions/Reactions";
import { useTableNews } from "../../room/table/useTableNews";
import { MuteButton } from "../../sound/MuteButton";
import { buttonClass, IconButton } from "../../ui/Button";
import { Sheet } from "../../ui/Dialog";
import { LanguageButton } from "../../ui/LanguageButton";
import { Logo } from "../../ui/Logo";
import { useWakeLock } from "../../ui/useWakeLock";
import cloth from "../../views/cloth.module.css";
import { ViewSwitch } from "../../views/ViewSwitch";
import { RulesSheet } from "../rules/RulesSheet";
import bar from "./bar.module.css";
import styles from "./play.module.css";
import { RuleChips } from "./RuleChips";
import { Scene } from "./Scene";
import { usePanels } from "./usePanels";

/** The live table for somebody with no seat at it, under a banner that says where they stand. */
export function WatchPage({ watcher, visit }: { watcher: Watcher; visit: Visit }) {
  const { game, connection, link } = watcher;
  const state = useGameState(game);
  const { view } = state;
  const panels = usePanels(view);
  const tableNews = useTableNews(game);
  useTitle(view && t("site.tabTitle", { news: message("door.tab", { code: view.code }) }));

  // A phone that locks itself loses its socket, and with that its place in the queue.
  useWakeLock(true);
  if (!view) return null;

  const toggleRules = () => panels.toggle("rules");
  return (
    <div className="flex h-dvh flex-col">
      <Banner watcher={watcher} visit={visit} view={view} link={state.link} />
      <div className={`${styles.page} ${cloth.cloth} ${still.still} h-auto! min-h-60! flex-1 pt-0!`}>
        <div className={styles.room}>
          <header className={bar.bar} data-part="bar">
            <Link
              to="/"
              aria-label={t("door.stopWatching")}
              title={t("door.stopWatching")}
              className={buttonClass({ variant: "ghost", size: "icon", className: "-scale-x-100" })}
            >
              <LogOut className="size-6" />
            </Link>
            <div className={bar.middle}>
              <h1 className={bar.title}>
                <Logo />
                <span translate="no">{view.code}</span>
              </h1>
              {view.round && <RuleChips view={view} onPress={toggleRules} />}
            </div>
            <ViewSwitch />
            {panels.wide && <LanguageButton />}
            <MuteButton />
            <IconButton
              icon={CircleHelp}
              label={t("play.rules")}
              aria-expanded={panels.isOpen("rules")}
              onClick={toggleRules}
            />
          </header>
          <main className={styles.scene}>
            <Scene key={view.round?.number} game={game} state={state} view={view} link={link} panels={panels} />
            <Reactions game={game} connection={connection} view={view} />
          </main>
          {tableNews && (
            <p className={styles.news} data-part="news" aria-hidden="true">
              {t(tableNews)}
            </p>
          )}
        </div>
        {panels.isOpen("rules") && (
          <Sheet
            title={t("play.guide.title")}
            tool={<LanguageButton />}
            className={`${styles.sheet} ${styles.tall}`}
            onClose={panels.close}
          >
            <RulesSheet table={view} />
          </Sheet>
        )}
      </div>
      <LiveRegion label={t("play.announcements")} spoken={state.spoken} />
    </div>
  );
}
