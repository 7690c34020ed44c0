import { cardName, colorWord, isMessageId, type Message, message } from "../i18n";
import type { Command, HintReason, RoomView, ServerMessage } from "../protocol.gen";
import { playerAt } from "./story";

/** The move that a Hard bot would make from the viewer's seat, and why. */
export type Hint = Extract<ServerMessage, { type: "hint" }>;

/** A reason that the catalogue lacks is a type error, though a newer server may still send one. */
export function whyMessage(reason: HintReason, view: RoomView): Message {
  const id = `coach.why.${reason.key}` as const;
  if (!isMessageId(id as string)) return message("coach.why.unknown");
  if (!("values" in reason)) return message(id);
  const { values } = reason;
  return message(id, {
    ...values,
    ...("seat" in values && { who: playerAt(view, values.seat) }),
    ...("color" in values && { color: colorWord(values.color) }),
  });
}

function moveMessage(move: Command, view: RoomView): Message | null {
  switch (move.type) {
    case "play":
      return move.color
        ? message("coach.move.playWild", { card: cardName(move.card), color: colorWord(move.color) })
        : message("coach.move.play", { card: cardName(move.card) });
    case "draw":
      return message("coach.move.draw", { stack: view.round?.stack ?? 0 });
    case "pass":
    case "challenge":
      return message(`coach.move.${move.type}`);
    case "swap":
      return message("coach.move.swap", { who: playerAt(view, move.seat) });
    case "name_color":
      return message("coach.move.name_color", { color: colorWord(move.color) });
    default:
      return null;
  }
}

/** For someone who cannot see what is pointed at. */
export const spokenHint = ({ move, reason }: Hint, view: RoomView): Message[] =>
  [moveMessage(move, view), whyMessage(reason, view)].filter((sentence) => sentence !== null);
