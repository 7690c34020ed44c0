import { ANIMALS } from "../faces/animals";
import { type Message, message } from "./message";

/** The server's, from crates/room/src/persona.rs. */
// biome-ignore format: a list of words
export const MOODS = [
  "brave", "sunny", "lucky", "clever", "jolly", "swift", "merry", "cosy",
  "plucky", "gentle", "zippy", "witty", "bouncy", "mighty", "chirpy", "dapper",
] as const;

const MADE_UP = /^(?:([A-Z][a-z]+) )?([A-Z][a-z]+)$/;

/** The message for a bot's name, such as "Otter", or a made-up one, such as "Witty Robin". Null for any other. */
export function madeUpMessage(name: string, word: (message: Message) => string): Message | null {
  const [, first, last] = MADE_UP.exec(name) ?? [];
  const kind = ANIMALS.find((animal) => animal === last?.toLowerCase());
  if (!kind) return null;
  const animal = message(`faces.animal.${kind}`);
  if (first === undefined) return animal;
  const mood = MOODS.find((known) => known === first.toLowerCase());
  if (!mood) return null;
  const form = word(message("faces.gender", { animal: kind }));
  return message("faces.madeUp", { animal, mood: message(`faces.mood.${mood}`, { form }) });
}
