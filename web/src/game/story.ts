import { drawCount, needsColor } from "../cards/card";
import { cardName, colorWord, distinctName, type Message, message, type Player, printedCardName } from "../i18n";
import type { Card, DrawReason, GameEvent, Outcome, RoomView, Seat } from "../protocol.gen";
import { giverOf } from "./hands";
import { relievesBot } from "./past";
import type { EventOf } from "./style";

export function playerAt({ seats, you }: RoomView, seat: Seat): Player {
  const person = seats[seat];
  return { name: person ? distinctName(person, seats) : "", you: seat === you };
}

/** How a card is called across a table. */
function shortName(card: Card): Message {
  if (card === "wild-reverse-draw4") return printedCardName(card);
  const count = drawCount(card);
  return count > 0 ? message("game.drawCard", { count }) : cardName(card);
}

/** These cost the turn too, and no event of its own says so. */
const IN_PLACE_OF_A_TURN: readonly DrawReason[] = ["stack", "failed_challenge", "roulette"];

function draw({ seat, count, reason }: EventOf<"drew">, events: readonly GameEvent[], view: RoomView): Message {
  const who = playerAt(view, seat);
  if (count === 0) return message("game.nothingToDraw", { who });
  if (!IN_PLACE_OF_A_TURN.includes(reason)) return message("game.drew", { who, count });
  const out = events.some((event) => event.type === "knocked_out" && event.seat === seat);
  return message(out ? "game.took" : "game.tookAndMissed", { who, count });
}

function outcome({ winner, reason }: Outcome, view: RoomView): Message {
  if (winner === null) return message(reason === "stalemate" ? "game.stalemate" : "game.abandoned");
  const who = playerAt(view, winner);
  if (reason === "last_standing") return message("game.wonStanding", { who });
  return message(reason === "forfeit" ? "game.wonByForfeit" : "game.won", { who });
}

/** One of a change's `events` in one sentence, if it needs one. Cards are named in full when it is read `aloud`. */
export function sentence(
  event: GameEvent,
  events: readonly GameEvent[],
  view: RoomView,
  aloud = false,
): Message | null {
  const who = "seat" in event ? playerAt(view, event.seat) : "";
  switch (event.type) {
    case "dealt":
      return message("game.dealt", { round: view.round?.number ?? 1, who: playerAt(view, event.starter) });
    case "played": {
      const card = aloud ? cardName(event.card) : shortName(event.card);
      if (!needsColor(event.card)) return message("game.played", { who, card });
      return message("game.playedWild", { who, card, color: colorWord(event.color) });
    }
    case "drew":
      return draw(event, events, view);
    case "passed":
      return message("game.kept", { who });
    case "skipped":
      return message("game.skipped", { who });
    case "reversed":
      return message("game.reversed");
    case "stacked": {
      const play = events.slice(0, events.indexOf(event)).findLast((earlier) => earlier.type === "played");
      return message(play?.seat === event.seat ? "game.stackReturned" : "game.stacked", { who, stack: event.stack });
    }
    case "jumped_in":
      return message("game.jumpedIn", { who });
    case "swapped":
      return message("game.swapped", { who, other: playerAt(view, event.with) });
    case "hands_passed": {
      const giver = giverOf(view.you, event);
      if (giver === undefined) return message("game.handsPassed");
      return message("game.handPassedToYou", { who: playerAt(view, giver) });
    }
    case "challenged":
      return message(event.bluff ? "game.bluff" : "game.noBluff", { who, against: playerAt(view, event.against) });
    case "color_named":
      return message("game.colorNamed", { who, color: colorWord(event.color) });
    case "discarded_all":
      return message("game.discardedAll", { who, count: event.count, color: colorWord(event.color) });
    case "skipped_all":
      return message("game.skippedAll", { who });
    case "knocked_out":
      return message("game.knockedOut", { who });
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
    case "took_seat":
      if (event.seat === view.you && relievesBot(event, view)) return message("game.botPlayedForYou");
      return event.returned ? message("game.returned", { who }) : message("game.tookSeat", { who, name: event.name });
    case "turned_away":
      return message("game.turnedAway");
    case "paused":
      return message("game.paused");
    case "resumed":
      return message("game.resumed");
    case "timed_changed":
      return message(event.timed ? "game.timed" : "game.untimed", { who });
    case "host_changed":
      return message("game.host", { who });
    case "rematch_asked":
      return message(view.goal === null ? "game.ready" : "game.readyInMatch", { who });
    case "scored":
      return message("game.scored", { who, points: event.points });
    case "match_won":
      return message("game.matchWon", { who });
    case "table_changed":
      return message(event.new_match ? "game.newMatch" : "game.tableChanged");
    case "seats_changed":
    case "renamed":
    case "animal_changed":
      return null;
    default:
      event satisfies never;
      return null;
  }
}

/** Leaves out the pass that a timeout makes for someone, and the end of a round that was thrown in for a new deal. */
export function worthTelling(events: readonly GameEvent[]): GameEvent[] {
  const timedOut = events.some(({ type }) => type === "timed_out");
  const dealt = events.some(({ type }) => type === "dealt");
  return events.filter(({ type }) => !(timedOut && type === "passed") && !(dealt && type === "ended"));
}

/** What happened, one sentence an event. */
export const narrate = (events: readonly GameEvent[], view: RoomView): Message[] =>
  worthTelling(events).flatMap((event) => sentence(event, events, view) ?? []);
