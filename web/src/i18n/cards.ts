import { parseCard } from "../cards/card";
import type { Card, Color } from "../protocol.gen";
import { type Message, message } from "./message";

/** A card's face as an ICU `select` can name it, with no hyphens: "7", "draw2", "skip_all" or "wild_draw4". */
export const faceKey = (card: Card): string => parseCard(card).value.replaceAll("-", "_");

/** "Red", to stand alone. */
export const colorName = (color: Color): Message => message("cards.color", { color });

/** "red", for the middle of a sentence. */
export const colorWord = (color: Color): Message => message("cards.colorWord", { color });

/** "7", "Skip", "Draw Two" or "Wild": the card without its colour. */
export const faceName = (card: Card): Message => message("cards.face", { face: faceKey(card) });

function withColor(card: Card, face: Message): Message {
  const { color } = parseCard(card);
  return color === null ? face : message("cards.colored", { color, face, symbol: faceKey(card) });
}

/** "Red 7", "Blue Draw Two" or "Wild Draw Four". */
export const cardName = (card: Card): Message => withColor(card, faceName(card));

/** As `cardName`, but draw cards go by what is printed on them: "Blue +2" or "Wild +4". */
export const printedCardName = (card: Card): Message =>
  withColor(card, message("cards.printedFace", { face: faceKey(card) }));
