import type { Animal, Session } from "../protocol.gen";

/** In the picker's order, which keeps animals that are at all alike apart. */
// biome-ignore format: the picker's rows
export const ANIMALS: readonly Animal[] = [
  "fox", "panda", "owl", "otter", "gecko", "penguin",
  "koala", "tiger", "dolphin", "llama", "hedgehog", "toucan",
  "seal", "robin", "moose", "badger", "walrus", "lynx",
  "bison", "puffin", "wombat", "heron", "lemur", "yak",
];

/** What the server calls this player, as this animal, if they give no name. `shownName` translates it. */
export const madeUpName = ({ mood }: Pick<Session, "mood">, animal: Animal): string =>
  `${mood} ${animal.charAt(0).toUpperCase()}${animal.slice(1)}`;
