import type { Surroundings } from "../../game/surroundings";
import type { Frame, Source } from "../../net/source";
import type { Emoji, Seat } from "../../protocol.gen";
import { botsMuted, soundMuted } from "../../settings";
import { botReaction } from "./bots";

/** More changes than this before a bot has reacted are a backlog, and its moment has passed. */
const MOST_CHANGES_SINCE = 3;

/** Tells `show` of the bots' reactions to what happens from now on, unless they are silenced. Returns a way to stop. */
export function onBotReaction(
  source: Pick<Source, "onMessage">,
  { clock, isHidden }: Pick<Surroundings, "clock" | "isHidden">,
  show: (seat: Seat, emoji: Emoji) => void,
): () => void {
  let latest: Frame | null = null;
  let cancel: (() => void) | undefined;

  const stopListening = source.onMessage((frame) => {
    if (frame.type !== "state") return;
    latest = frame;
    const { version, events, view } = frame;
    const reaction = botReaction({ code: view.code, seats: view.seats, version, events });
    if (!reaction) return;
    cancel?.();
    cancel = clock.after(reaction.delayMs, () => {
      if (!latest || latest.version - version > MOST_CHANGES_SINCE || isHidden()) return;
      if (latest.view.chat === "off" || soundMuted.getState() || botsMuted.getState()) return;
      show(reaction.seat, reaction.emoji);
    });
  });

  return () => {
    stopListening();
    cancel?.();
  };
}
