import { drawCount, isWild } from "../cards/card";
import type { Reason, RoomView } from "../protocol.gen";
import { colorWord, faceKey } from "./cards";
import { isMessageId } from "./catalogue";
import { type Message, message } from "./message";

type Refusal = (Reason | { key: "offline" | "unreachable" }) & { message?: string };

/** For the keys whose usual sentence would mislead under this table's rules. */
function atThisTable(reason: Refusal, { rules, house_rules, round }: RoomView): Message | null {
  const offers = (type: "pass" | "challenge") => !!round?.moves.some((move) => move.type === type);
  switch (reason.key) {
    case "must_answer_stack": {
      const { stack, top } = reason.values;
      return message("reason.must_answer_rising", { stack, least: drawCount(top), mayhem: rules === "mayhem" });
    }
    case "must_take_stack":
      return offers("challenge") ? message("reason.must_take_or_challenge", reason.values) : null;
    case "only_drawn_card":
      return offers("pass") ? null : message("reason.must_play_drawn");
    case "not_your_turn":
      return house_rules.jump_in ? message("reason.cannot_jump_in") : null;
    case "cannot_call":
      return house_rules.auto_uno ? message("reason.called_for_you") : null;
    default:
      return null;
  }
}

/**
 * Words a refusal from its key, for the `table` at which it was met, if any; a key that the catalogue lacks is a
 * type error. A newer server may still send one, and then its own sentence is shown.
 */
export function reasonMessage(reason: Refusal, table?: RoomView): Message {
  const id = `reason.${reason.key}` as const;
  if (!isMessageId(id as string)) return message("reason.unknown", { text: reason.message ?? reason.key });
  const particular = table && atThisTable(reason, table);
  if (particular) return particular;
  switch (reason.key) {
    case "must_match": {
      const { color, top } = reason.values;
      return message(id, { color: colorWord(color), face: isWild(top) ? "wild" : faceKey(top) });
    }
    case "must_answer_stack":
      return message(id, { stack: reason.values.stack, face: faceKey(reason.values.top) });
    case "must_answer_same":
      return message(id, { stack: reason.values.stack, count: drawCount(reason.values.top) });
    case "must_answer_four":
      return message(id, { stack: reason.values.stack, color: colorWord(reason.values.color) });
    default:
      return message(id, "values" in reason ? reason.values : undefined);
  }
}
