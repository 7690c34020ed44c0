import type { Surroundings } from "../../game/surroundings";
import type { Frame, Source } from "../../net/source";
import type { Emoji, RoomView, Seat } from "../../protocol.gen";
import { mutedBots, soundMuted } from "../../settings";
import { botReaction, isBot } from "./bots";

/** More changes than this before a bot has reacted are a backlog, and its moment has passed. */
const MOST_CHANGES_SINCE = 3;

/** Asked at the last moment, by when the bot may have been muted, or have given its seat to a person. */
function mayReact({ chat, seats }: RoomView, seat: Seat): boolean {
  if (chat === "off" || soundMuted.getState()) return false;
  return isBot(seats[seat]) && !mutedBots.getState().some((animal) => animal === seats[seat]?.animal);
}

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
      if (mayReact(latest.view, reaction.seat)) show(reaction.seat, reaction.emoji);
    });
  });

  return () => {
    stopListening();
    cancel?.();
  };
}
