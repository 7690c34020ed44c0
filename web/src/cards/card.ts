import type { Card, Color } from "../protocol.gen";

export const COLORS = ["red", "yellow", "green", "blue"] as const satisfies readonly Color[];

const COLORED_VALUES = ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "skip", "reverse", "draw2"] as const;
const WILDS = ["wild", "wild-draw4"] as const;

type ColoredValue = (typeof COLORED_VALUES)[number];
type WildValue = (typeof WILDS)[number];
export type CardValue = ColoredValue | WildValue;
type ParsedCard = { color: Color; value: ColoredValue } | { color: null; value: WildValue };

/** Every distinct card, in the order that a hand is shown. */
export const ALL_CARDS: readonly Card[] = [
  ...COLORS.flatMap((color) => COLORED_VALUES.map((value): Card => `${color}-${value}`)),
  ...WILDS,
];

/** `base` is the face, `shade` a darker tone of it, `deep` its outline and `ink` the glyph drawn on it. */
export const PALETTE: Record<Color, { base: string; shade: string; deep: string; ink: string }> = {
  red: { base: "#E23B3B", shade: "#BE2530", deep: "#7A1220", ink: "#FFFFFF" },
  yellow: { base: "#FFC72C", shade: "#F2A516", deep: "#FFF3C9", ink: "#33230A" },
  green: { base: "#2FB45A", shade: "#1B9349", deep: "#0B542C", ink: "#FFFFFF" },
  blue: { base: "#2478E5", shade: "#185AC2", deep: "#0D3178", ink: "#FFFFFF" },
};

export function parseCard(card: Card): ParsedCard {
  if (card === "wild" || card === "wild-draw4") return { color: null, value: card };
  const [color, value] = card.split("-") as [Color, ColoredValue];
  return { color, value };
}

export function isWild(card: Card): boolean {
  return parseCard(card).color === null;
}

/** By colour, then value, with wilds last. */
export function compareCards(a: Card, b: Card): number {
  return ALL_CARDS.indexOf(a) - ALL_CARDS.indexOf(b);
}

export function sortHand(hand: readonly Card[]): Card[] {
  return [...hand].sort(compareCards);
}
