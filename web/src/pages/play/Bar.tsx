import { CircleHelp, History, LogOut, MessageCircle, SlidersHorizontal } from "lucide-react";
import type { Game } from "../../game/game";
import { t } from "../../i18n";
import type { RoomView } from "../../protocol.gen";
import type { Chat } from "../../room/chat/chat";
import { useUnread } from "../../room/chat/useUnread";
import { HostPrompt } from "../../room/queue/HostPrompt";
import { WhoWaits } from "../../room/queue/WhoWaits";
import { ReactionTray } from "../../room/reactions/ReactionTray";
import { MuteButton } from "../../sound/MuteButton";
import { Badge } from "../../ui/Badge";
import { IconButton } from "../../ui/Button";
import { LanguageButton } from "../../ui/LanguageButton";
import { Logo } from "../../ui/Logo";
import { Spinner } from "../../ui/Spinner";
import { ViewSwitches } from "../../views/hand/switches";
import styles from "./bar.module.css";
import { RuleChips } from "./RuleChips";
import type { Panels } from "./usePanels";

type Props = { game: Game; chat: Chat; view: RoomView; lost: boolean; panels: Panels };

export function Bar({ game, chat, view, lost, panels: { wide, isOpen, toggle } }: Props) {
  const unread = useUnread(chat);
  // Before the first deal, the waiting room has the rules and the host's button.
  const dealt = view.round !== null;
  return (
    <header className={styles.bar} data-part="bar">
      <IconButton icon={LogOut} label={t("play.leave")} className="-scale-x-100" onClick={() => toggle("leave")} />
      <div className={styles.middle}>
        <h1 className={lost ? "sr-only" : styles.title}>
          <Logo />
          <span translate="no">{view.code}</span>
        </h1>
        {dealt && !lost && <RuleChips view={view} onPress={() => toggle("rules")} />}
        {dealt && !lost && <WhoWaits view={view} />}
        <p role="status">
          {lost && (
            <span className={styles.banner} data-part="reconnecting">
              <Spinner />
              <span>{t("site.reconnecting")}</span>
            </span>
          )}
        </p>
      </div>
      <HostPrompt game={game} view={view} lost={lost} wide={wide} />
      {dealt && view.controls && (
        <IconButton
          icon={SlidersHorizontal}
          label={t("table.title")}
          aria-expanded={isOpen("table")}
          data-part="table-button"
          onClick={() => toggle("table")}
        >
          <Badge count={view.requests.length} />
        </IconButton>
      )}
      {view.chat !== "off" && <ReactionTray game={game} />}
      <ViewSwitches view={view} />
      {/* A narrow bar is full, and leaves this to the rules sheet. */}
      {wide && <LanguageButton />}
      <MuteButton />
      <IconButton
        icon={CircleHelp}
        label={t("play.rules")}
        aria-expanded={isOpen("rules")}
        onClick={() => toggle("rules")}
      />
      {view.chat === "open" && (
        <IconButton
          icon={MessageCircle}
          label={t("chat.withUnread", { label: t("chat.title"), count: unread })}
          aria-expanded={isOpen("chat")}
          data-part="chat-button"
          onClick={() => toggle("chat")}
        >
          <Badge count={unread} />
        </IconButton>
      )}
      {view.chat !== "open" && wide && (
        <IconButton
          icon={History}
          label={t("play.history")}
          aria-expanded={isOpen("chat")}
          onClick={() => toggle("chat")}
        />
      )}
    </header>
  );
}
