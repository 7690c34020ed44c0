import type { Game } from "../../game/game";
import { type Message, message } from "../../i18n";
import type { Source } from "../../net/source";
import type { RoomView } from "../../protocol.gen";

/** What somebody is told on being given a seat, or given their own `back`. */
export function seatNews({ seats, you, status }: RoomView, back: boolean): Message {
  const { name = "", folded } = seats[you ?? -1] ?? {};
  const hasHand = status === "playing" && !folded;
  if (back) return message(hasHand ? "door.news.handBack" : "door.news.seatBack", { name });
  if (hasHand) return message("door.news.hand", { name });
  return message(status === "playing" ? "door.news.nextDeal" : "door.news.seat", { name });
}

/**
 * Reports that opening a socket took the seat back from a bot. The socket's first frame has no events, so that shows
 * only in the history, under that frame's version.
 */
export function onReturn(game: Game, source: Source, report: (view: RoomView) => void): void {
  let isFirst = true;
  let openedAt: number | null = null;
  source.onStatus(() => {
    isFirst = true;
  });
  source.onMessage((frame) => {
    if (frame.type !== "state" || !isFirst) return;
    isFirst = false;
    openedAt = frame.version;
  });
  game.subscribe(({ history, view }, before) => {
    if (!view || history === before.history) return;
    const events = history.find(({ version }) => version === openedAt)?.events;
    if (!events?.some((event) => event.type === "took_seat" && event.returned && event.seat === view.you)) return;
    openedAt = null;
    report(view);
  });
}
