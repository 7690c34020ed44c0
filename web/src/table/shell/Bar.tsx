import type { Chat as ChatFeed } from "../../room/chat/chat";
import { useUnread } from "../../room/chat/useUnread";
import { MuteButton } from "../../sound/MuteButton";
import { chatText } from "../../text/chat";
import { connectionText } from "../../text/connection";
import { shellText } from "../../text/table";
import { Badge } from "../../ui/Badge";
import { IconButton } from "../../ui/Button";
import { Logo } from "../../ui/Logo";
import { ReactionTray } from "./Reactions";

export type Panel = "chat" | "rules" | "leave";

type Props = {
  lost: boolean;
  feed: ChatFeed;
  code: string;
  isOpen: (panel: Panel) => boolean;
  toggle: (panel: Panel) => void;
};

export function Bar({ lost, feed, code, isOpen, toggle }: Props) {
  const unread = useUnread(feed);
  return (
    <header className="bar">
      <IconButton icon="leave" label={shellText.leave} className="-scale-x-100" onClick={() => toggle("leave")} />
      <div className="bar-middle">
        <h1 className={lost ? "sr-only" : undefined}>
          <Logo />
          <span>{code}</span>
        </h1>
        <p role="status">
          {lost && (
            <span className="banner">
              <span className="spinner" />
              {connectionText.reconnecting}
            </span>
          )}
        </p>
      </div>
      <ReactionTray />
      <MuteButton />
      <IconButton icon="help" label={shellText.rules} aria-expanded={isOpen("rules")} onClick={() => toggle("rules")} />
      <IconButton
        icon="chat"
        label={chatText.withUnread(chatText.title, unread)}
        aria-expanded={isOpen("chat")}
        onClick={() => toggle("chat")}
      >
        <Badge count={unread} />
      </IconButton>
    </header>
  );
}
