import { compareCards, parseCard } from "../cards/card";
import type { Card, Color, Direction, RoomView, RoundView, Seat, Step } from "../protocol.gen";
import type { Handover } from "./hands";

/** Older discards are covered anyway, and dropping them keeps a long game as light as a short one. */
const PILE_SHOWN = 8;

/**
 * One physical card. `id` tells twins apart and follows the card from hand to pile. `from` is where it was last seen,
 * if it was seen to move, and `delayMs` how long it waits there for its turn to fly.
 */
export type Piece = { id: number; card: Card; from?: Seat | "deck" | "pile"; delayMs?: number };

/** What is on the table at one moment. */
export type Picture = {
  /** 0 while the cards are gathered in. */
  round: number;
  /** The last decision that this picture shows in full. */
  step: Step | null;
  /** The viewer's cards, sorted. */
  hand: readonly Piece[];
  /** How many cards each seat holds, the viewer's too. */
  counts: readonly number[];
  /** The top card is last. */
  pile: readonly Piece[];
  deck: number;
  color: Color | null;
  direction: Direction;
  stack: number;
  turn: Seat | null;
  nextId: number;
};

/** A view of a room whose cards are out. */
export type DealtView = RoomView & { round: RoundView };

export const isDealt = (view: RoomView): view is DealtView => view.round !== null;

export const EMPTY_PICTURE: Picture = {
  round: 0,
  step: null,
  hand: [],
  counts: [],
  pile: [],
  deck: 0,
  color: null,
  direction: 1,
  stack: 0,
  turn: null,
  nextId: 1,
};

const sorted = (hand: readonly Piece[]) => hand.toSorted((a, b) => compareCards(a.card, b.card) || a.id - b.id);

const recount = ({ counts }: Picture, seat: Seat, by: number) =>
  counts.map((count, index) => (index === seat ? Math.max(0, count + by) : count));

const discard = (picture: Picture, piece: Piece, color: Color): Picture => ({
  ...picture,
  pile: [...picture.pile, piece].slice(-PILE_SHOWN),
  color,
});

/** Every card goes back into the deck. */
export function gather({ nextId }: Picture, { seats, round }: DealtView): Picture {
  const held = seats.reduce((sum, seat) => sum + seat.cards, 0);
  const deck = held + round.deck + round.discard + round.out_of_play;
  return { ...EMPTY_PICTURE, counts: seats.map(() => 0), deck, nextId };
}

/** `card` is known only when the viewer draws it. */
export function drawOne(picture: Picture, seat: Seat, card: Card | undefined, delayMs: number): Picture {
  const drawn = { ...picture, deck: Math.max(0, picture.deck - 1), counts: recount(picture, seat, 1) };
  if (!card) return drawn;
  const hand = sorted([...picture.hand, { id: picture.nextId, card, from: "deck", delayMs }]);
  return { ...drawn, hand, nextId: picture.nextId + 1 };
}

/** The first discard. */
export function turnUp(picture: Picture, card: Card, color: Color): Picture {
  const { deck, nextId } = picture;
  return discard({ ...picture, deck: deck - 1, nextId: nextId + 1 }, { id: nextId, card, from: "deck" }, color);
}

/** A card from another's hand, which nobody has seen before. */
export function playHidden(picture: Picture, seat: Seat, card: Card, color: Color, delayMs: number): Picture {
  const { nextId } = picture;
  const piece = { id: nextId, card, from: seat, delayMs };
  return discard({ ...picture, counts: recount(picture, seat, -1), nextId: nextId + 1 }, piece, color);
}

/** The viewer's own card. `named` is the colour chosen for a wild; a Roulette leaves the colour as it is. */
export function playHeld(picture: Picture, seat: Seat, { id, card }: Piece, named?: Color): Picture {
  const color = parseCard(card).color ?? named ?? picture.color;
  const hand = picture.hand.filter((piece) => piece.id !== id);
  if (!color || hand.length === picture.hand.length) return picture;
  return discard({ ...picture, hand, counts: recount(picture, seat, -1) }, { id, card, from: seat }, color);
}

/** Discard All: `count` more cards of a colour go under the top one. Only their holder sees which. */
export function discardUnder(picture: Picture, seat: Seat, count: number, ownColor: Color | null): Picture {
  const shed = ownColor ? picture.hand.filter(({ card }) => parseCard(card).color === ownColor) : [];
  const under = shed.map(({ id, card }): Piece => ({ id, card, from: seat }));
  return {
    ...picture,
    hand: picture.hand.filter((piece) => !shed.includes(piece)),
    counts: recount(picture, seat, -count),
    pile: picture.pile.toSpliced(-1, 0, ...under).slice(-PILE_SHOWN),
  };
}

export function moveCounts(picture: Picture, moved: readonly Handover[]): Picture {
  const countAt = (seat: Seat) => picture.counts[moved.find(({ to }) => to === seat)?.from ?? seat] ?? 0;
  return { ...picture, counts: picture.counts.map((_, seat) => countAt(seat)) };
}

/** Every piece is new, even the twin of one just given away: a tap meant for the old hand must find nothing. */
export function receiveHand(picture: Picture, cards: readonly Card[], from: Seat, delayMs: number): Picture {
  const hand = sorted(cards.map((card, index) => ({ id: picture.nextId + index, card, from, delayMs })));
  return { ...picture, hand, nextId: picture.nextId + cards.length };
}

export const reshuffle = (picture: Picture, deck: number): Picture => ({
  ...picture,
  deck,
  pile: picture.pile.slice(-1),
});

/** The picture that agrees with the server, whatever was missed. It keeps every piece that is already right. */
export function settle(picture: Picture, { round, seats }: DealtView): Picture {
  let { nextId } = picture;
  const unmatched = [...picture.hand];
  const hand = round.hand.map((card): Piece => {
    const index = unmatched.findIndex((piece) => piece.card === card);
    const [kept] = index < 0 ? [] : unmatched.splice(index, 1);
    return kept ?? { id: nextId++, card };
  });
  const onTop = picture.pile.at(-1)?.card === round.top;
  const pile = onTop ? picture.pile : [...picture.pile, { id: nextId++, card: round.top }];
  return {
    round: round.number,
    step: round.step,
    hand: sorted(hand),
    counts: seats.map(({ cards }) => cards),
    pile: pile.slice(-Math.max(1, Math.min(PILE_SHOWN, round.discard))),
    deck: round.deck,
    color: round.color,
    direction: round.direction,
    stack: round.result ? 0 : round.stack,
    turn: round.result ? null : round.turn,
    nextId,
  };
}
