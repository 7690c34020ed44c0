import { isWild } from "../../cards/card";
import type { DealtView } from "../../game/picture";
import type { Caption, Remark } from "../../game/style";
import { offers } from "../../game/table";
import { cardName, colorName, faceName, type Message, message, printedCardName, reasonMessage } from "../../i18n";

/** The AI's place in a list by seat. */
export const aiSeat = ({ you }: DealtView) => (you === 0 ? 1 : 0);

export function winnerOf({ round: { result }, you }: DealtView): "you" | "ai" | "nobody" | null {
  if (!result) return null;
  if (result.winner === null) return "nobody";
  return result.winner === you ? "you" : "ai";
}

/** What the player is asked to do now, if anything. */
export function prompt({ round, you }: DealtView): Message[] {
  if (round.result || round.turn !== you) return [];
  const playable = offers(round, "play");
  if (round.drawn) return playable ? [message("solo.nameColor")] : [];
  if (round.stack > 0) return [message(playable ? "solo.stackOrDraw" : "solo.mustDraw", { count: round.stack })];
  return [message("solo.yourTurn"), ...(playable ? [] : [message("solo.noMatch")])];
}

/** The first thing said at a table, newly dealt or come back to. */
export function greeting(view: DealtView): Caption | null {
  const { round, you } = view;
  if (round.result) return null;
  const fresh = round.turns === 0 && !round.drawn;
  const card = printedCardName(round.top);
  if (round.turn !== you) return { text: [fresh ? message("solo.aiOpens", { card }) : message("solo.aiTurn")] };
  if (round.stack > 0) {
    const text = [fresh ? message("solo.opensWith", { card }) : message("solo.yourTurn")];
    return { text, hint: prompt(view), alarm: true };
  }
  if (round.drawn) return offers(round, "play") ? { text: prompt(view) } : null;
  return { text: [message("solo.firstTurn")], hint: offers(round, "play") ? [] : [message("solo.noMatch")] };
}

/** What a player who cannot see the table needs before choosing a card. */
export function describeTable(view: DealtView): Message {
  const { top, color, hand } = view.round;
  const theirs = view.seats[aiSeat(view)]?.cards ?? 0;
  return message("solo.table", { top: cardName(top), color: colorName(color), yours: hand.length, theirs });
}

/** The server's reason, in this game's words where it has its own. */
export function refusal({ reason, card }: Extract<Remark, { type: "refused" }>): Caption | null {
  // Another tab moved first, and its move is on show already.
  if (reason.key === "stale_step") return null;
  if (reason.key === "cannot_call") return { text: [message("solo.unoTooSoon")] };
  if (reason.key === "only_drawn_card" || reason.key === "already_drew") return { text: [message("solo.nameColor")] };
  if (!card || (reason.key !== "must_match" && reason.key !== "must_answer_stack")) {
    return { text: [reasonMessage(reason)] };
  }
  const text = [message("solo.illegal", { card: printedCardName(card) })];
  if (reason.key === "must_answer_stack") return { text, hint: [reasonMessage(reason)], alarm: true };
  const { top, color } = reason.values;
  const needs = message(isWild(top) ? "solo.needsColor" : "solo.needs", {
    color: colorName(color),
    face: faceName(top),
  });
  return { text, hint: [needs], alarm: true };
}
