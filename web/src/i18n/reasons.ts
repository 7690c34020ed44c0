import type { Reason } from "../protocol.gen";
import { colorWord, faceKey } from "./cards";
import { english } from "./en";
import { type Message, message } from "./message";

/**
 * Words a refusal from its key; a key that the catalogue lacks is a type error.
 * A newer server may still send one, and then its own sentence is shown.
 */
export function reasonMessage(reason: (Reason | { key: "offline" | "unreachable" }) & { message?: string }): Message {
  const id = `reason.${reason.key}` as const;
  if (!Object.hasOwn(english, id)) return message("reason.unknown", { text: reason.message ?? reason.key });
  switch (reason.key) {
    case "must_match":
      return message(id, { color: colorWord(reason.values.color), face: faceKey(reason.values.top) });
    case "must_answer_stack":
      return message(id, { stack: reason.values.stack, face: faceKey(reason.values.top) });
    default:
      return message(id, "values" in reason ? reason.values : undefined);
  }
}
