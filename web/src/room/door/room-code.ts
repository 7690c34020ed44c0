import { type Message, message } from "../../i18n";

const SIX_CHARACTERS = /^[0-9A-Z]{6}$/;
const LOOKALIKE = /[01ILO]/;
const IN_LINK = /\/(?:play|tv)\/([a-z0-9-]+)/i;

/**
 * The room code in whatever someone typed or pasted: " k7x q2m ", "K7X-Q2M.", or a message holding the link.
 * If there is none, it says why.
 */
export function parseRoomCode(input: string): string | Message {
  // Phones swap in other dashes, and some keyboards type full-width letters.
  const text = input.normalize("NFKC");
  const code = (IN_LINK.exec(text)?.[1] ?? text).replace(/[\s\p{P}\p{S}\p{Cf}]/gu, "").toUpperCase();
  if (!SIX_CHARACTERS.test(code)) return message("door.notACode");
  const character = LOOKALIKE.exec(code)?.[0];
  return character ? message("door.lookalike", { character }) : code;
}
