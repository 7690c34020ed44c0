import { isWild, parseCard } from "../cards/card";
import { cardName, colorWord, distinctName, type Message, message, type Player } from "../i18n";
import type { Card, GameEvent, Outcome, RoomView, Seat } from "../protocol.gen";

export function playerAt({ seats, you }: RoomView, seat: Seat): Player {
  const person = seats[seat];
  return { name: person ? distinctName(person, seats) : "", you: seat === you };
}

/** How a card is called across a table. */
function shortName(card: Card): Message {
  const { value } = parseCard(card);
  if (value === "draw2") return message("game.drawCard", { count: 2 });
  return value === "wild-draw4" ? message("game.drawCard", { count: 4 }) : cardName(card);
}

function outcome({ winner, reason }: Outcome, view: RoomView): Message {
  if (winner === null) return message(reason === "stalemate" ? "game.stalemate" : "game.abandoned");
  return message(reason === "forfeit" ? "game.wonByForfeit" : "game.won", { who: playerAt(view, winner) });
}

/** One event in one sentence, if it needs one. Cards are named in full when it is to be read `aloud`. */
export function sentence(event: GameEvent, view: RoomView, aloud = false): Message | null {
  const who = "seat" in event ? playerAt(view, event.seat) : "";
  switch (event.type) {
    case "dealt":
      return message("game.dealt", { round: view.round?.number ?? 1, who: playerAt(view, event.starter) });
    case "played": {
      const card = aloud ? cardName(event.card) : shortName(event.card);
      if (!isWild(event.card)) return message("game.played", { who, card });
      return message("game.playedWild", { who, card, color: colorWord(event.color) });
    }
    case "drew":
      return event.count === 0
        ? message("game.nothingToDraw", { who })
        : message("game.drew", { who, count: event.count });
    case "passed":
      return message("game.kept", { who });
    case "skipped":
      return message("game.skipped", { who });
    case "reversed":
      return message("game.reversed");
    case "stacked":
      return message("game.stacked", { who, stack: event.stack });
    case "reshuffled":
      return message("game.reshuffled");
    case "uno_called":
      return message("game.unoCalled", { who });
    case "uno_catchable":
      return message("game.unoForgotten", { who });
    case "uno_caught":
      return message("game.caught", { who, by: playerAt(view, event.by) });
    case "timed_out":
      return message(event.timeouts > 1 ? "game.timedOutTwice" : "game.timedOut", { who });
    case "folded":
      return message("game.out", { who });
    case "ended":
      return outcome(event, view);
    case "joined":
      return message("game.joined", { who });
    case "left":
      return message("game.left", { name: event.name });
    case "bot_took_over":
      return message("game.botTookOver", { name: event.name });
    case "host_changed":
      return message("game.host", { who });
    case "rematch_asked":
      return message("game.ready", { who });
    case "seats_changed":
    case "renamed":
      return null;
    default:
      event satisfies never;
      return null;
  }
}

/** Leaves out the pass that a timeout makes for someone: they did not choose to keep the card. */
export function worthTelling(events: readonly GameEvent[]): GameEvent[] {
  const timedOut = events.some(({ type }) => type === "timed_out");
  return events.filter(({ type }) => !(timedOut && type === "passed"));
}

/** What happened, one sentence an event. */
export const narrate = (events: readonly GameEvent[], view: RoomView): Message[] =>
  worthTelling(events).flatMap((event) => sentence(event, view) ?? []);
