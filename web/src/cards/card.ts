import type { Card, Color } from "../protocol.gen";

export const COLORS = ["red", "yellow", "green", "blue"] as const satisfies readonly Color[];

const NUMBERS = ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9"] as const;
const COLORED_VALUES = [...NUMBERS, "skip", "reverse", "draw2", "draw4", "skip-all", "discard-all"] as const;
const WILDS = ["wild", "wild-draw4", "wild-reverse-draw4", "wild-draw6", "wild-draw10", "wild-roulette"] as const;

export type ColoredValue = (typeof COLORED_VALUES)[number];
export type WildValue = (typeof WILDS)[number];
export type CardValue = ColoredValue | WildValue;
type ParsedCard = { color: Color; value: ColoredValue } | { color: null; value: WildValue };

/** Every distinct card of every deck, in the order that a hand is shown. */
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

export function isWild(card: Card): card is WildValue {
  return card.startsWith("wild");
}

export function parseCard(card: Card): ParsedCard {
  if (isWild(card)) return { color: null, value: card };
  const dash = card.indexOf("-");
  return { color: card.slice(0, dash) as Color, value: card.slice(dash + 1) as ColoredValue };
}

/** Whether its player names a colour. Roulette leaves that to the next player. */
export function needsColor(card: Card): boolean {
  return isWild(card) && card !== "wild-roulette";
}

const DRAW_COUNTS: Partial<Record<CardValue, number>> = {
  draw2: 2,
  draw4: 4,
  "wild-draw4": 4,
  "wild-reverse-draw4": 4,
  "wild-draw6": 6,
  "wild-draw10": 10,
};

/** The number printed on a draw card, and 0 for any other. */
export function drawCount(card: Card): number {
  return DRAW_COUNTS[parseCard(card).value] ?? 0;
}

/** By colour, then value, with wilds last. */
export function compareCards(a: Card, b: Card): number {
  return ALL_CARDS.indexOf(a) - ALL_CARDS.indexOf(b);
}

export function sortHand(hand: readonly Card[]): Card[] {
  return [...hand].sort(compareCards);
}
