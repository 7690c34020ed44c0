import { MessageCircleQuestionMark } from "lucide-react";
import { useEffect } from "react";
import { useStore } from "zustand";
import { t } from "../../i18n";
import type { Reply } from "../../net/connection";
import type { SeatView } from "../../protocol.gen";
import { mutedAuthors } from "../../settings";
import { IconButton } from "../../ui/Button";
import { Composer } from "./Composer";
import type { Chat, Saying } from "./chat";
import { MessageLog } from "./MessageLog";
import type { Channel } from "./messages";
import { unmute } from "./muted";
import { QuestionList } from "./Questions";
import { useAsking } from "./useAsking";

type Props = { channel: Channel; chat: Chat; seated?: readonly SeatView[]; send: (saying: Saying) => Promise<Reply> };

/** A channel on screen: its log, who is muted in it, and the box to write in. */
export function Conversation({ channel, chat, seated = [], send }: Props) {
  const { messages, me, link } = useStore(chat);
  const muted = useStore(mutedAuthors);
  // A seated person counts without having written: their reactions are muted too.
  const mutedHere = [...muted].filter(([id]) => [...messages, ...seated].some(({ author }) => author === id));
  const newest = messages.at(-1)?.seq ?? 0;
  const { ask, browsing, browse, stopBrowsing, problem, opener } = useAsking(send);

  useEffect(() => chat.markRead(newest), [chat, newest]);

  if (browsing) return <QuestionList ask={ask} onClose={stopBrowsing} />;
  return (
    <div className="flex min-h-0 flex-1 flex-col">
      <MessageLog
        channel={channel}
        messages={messages.filter(({ author }) => !muted.has(author))}
        seated={seated}
        me={me}
        emptyText={t(link === "open" ? `chat.${channel}.empty` : "chat.connecting")}
        ask={link === "connecting" ? null : ask}
      />
      {mutedHere.length > 0 && (
        <div className="flex max-h-20 shrink-0 flex-wrap gap-1.5 overflow-y-auto px-3 py-1.5">
          {mutedHere.map(([author, name]) => (
            <button
              key={author}
              type="button"
              onClick={() => unmute(author)}
              className="min-h-8 max-w-full truncate rounded-full border border-line px-3 text-muted text-sm hover:bg-ivory/12"
            >
              {t("chat.unmute", { name })}
            </button>
          ))}
        </div>
      )}
      {problem && (
        <p role="alert" className="px-4 pt-1.5 text-danger text-sm">
          {t(problem)}
        </p>
      )}
      <Composer channel={channel} draftKey={chat.room ?? channel} send={(text) => send({ type: "chat", text })}>
        <IconButton
          ref={opener}
          icon={MessageCircleQuestionMark}
          label={t("chat.ask")}
          className="-ms-1 -me-1 *:text-brass"
          disabled={import.meta.env.SSR}
          onClick={browse}
        />
      </Composer>
    </div>
  );
}
