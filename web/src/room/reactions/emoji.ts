import { type Message, type MessageId, message } from "../../i18n";
import type { Emoji } from "../../protocol.gen";

const NAMES: Record<Emoji, MessageId> = {
  "👍": "room.emoji.thumbsUp",
  "👏": "room.emoji.applause",
  "😂": "room.emoji.laughing",
  "😮": "room.emoji.surprised",
  "😭": "room.emoji.crying",
  "🎉": "room.emoji.party",
};

export const EMOJI = Object.keys(NAMES) as Emoji[];

export const emojiName = (emoji: Emoji): Message => message(NAMES[emoji]);
