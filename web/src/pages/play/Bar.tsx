import { CircleHelp, LogOut, MessageCircle } from "lucide-react";
import type { Game } from "../../game/game";
import { t } from "../../i18n";
import type { Chat } from "../../room/chat/chat";
import { useUnread } from "../../room/chat/useUnread";
import { ReactionTray } from "../../room/reactions/ReactionTray";
import { MuteButton } from "../../sound/MuteButton";
import { Badge } from "../../ui/Badge";
import { IconButton } from "../../ui/Button";
import { Logo } from "../../ui/Logo";
import { Spinner } from "../../ui/Spinner";
import { ViewSwitch } from "../../views/ViewSwitch";
import styles from "./play.module.css";
import type { Panels } from "./usePanels";

type Props = { game: Game; chat: Chat; code: string; lost: boolean; panels: Panels };

export function Bar({ game, chat, code, lost, panels: { isOpen, toggle } }: Props) {
  const unread = useUnread(chat);
  return (
    <header className={styles.bar} data-part="bar">
      <IconButton icon={LogOut} label={t("play.leave")} className="-scale-x-100" onClick={() => toggle("leave")} />
      <div className={styles.barMiddle}>
        <h1 className={lost ? "sr-only" : styles.title}>
          <Logo />
          <span translate="no">{code}</span>
        </h1>
        <p role="status">
          {lost && (
            <span className={styles.banner}>
              <Spinner />
              <span>{t("site.reconnecting")}</span>
            </span>
          )}
        </p>
      </div>
      <ReactionTray game={game} />
      <ViewSwitch />
      <MuteButton />
      <IconButton
        icon={CircleHelp}
        label={t("play.rules")}
        aria-expanded={isOpen("rules")}
        onClick={() => toggle("rules")}
      />
      <IconButton
        icon={MessageCircle}
        label={t("chat.withUnread", { label: t("chat.title"), count: unread })}
        aria-expanded={isOpen("chat")}
        onClick={() => toggle("chat")}
      >
        <Badge count={unread} />
      </IconButton>
    </header>
  );
}
