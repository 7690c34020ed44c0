import { useEffect } from "react";
import type { Reply } from "../../net/connection";
import { chatText } from "../../text/chat";
import { Composer } from "./Composer";
import { type ChatFeed, useFeed } from "./feed";
import { MessageLog } from "./MessageLog";
import type { Channel } from "./messages";
import { unmute, useMuted } from "./muted";

type Props = { channel: Channel; feed: ChatFeed | null; send: (text: string) => Promise<Reply> };

/** A channel on screen: its log, who is muted in it, and the box to write in. */
export function Conversation({ channel, feed, send }: Props) {
  const { messages, me, online } = useFeed(feed);
  const muted = useMuted();
  const mutedHere = [...muted].filter(([id]) => messages.some(({ author }) => author === id));
  const newest = messages.at(-1)?.seq ?? 0;

  useEffect(() => feed?.markRead(newest), [feed, newest]);

  return (
    <div className="flex min-h-0 flex-1 flex-col">
      <MessageLog
        channel={channel}
        messages={messages.filter(({ author }) => !muted.has(author))}
        me={me}
        emptyText={online ? chatText.empty[channel] : chatText.connecting}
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
              {chatText.unmute(name)}
            </button>
          ))}
        </div>
      )}
      <Composer channel={channel} draftKey={feed?.room ?? channel} send={send} />
    </div>
  );
}
