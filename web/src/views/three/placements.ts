import { drawCount } from "../../cards/card";
import { heatOf } from "../../game/moments";
import type { Piece } from "../../game/picture";
import { otherSeats, type Table } from "../../game/table";
import type { Card, Seat } from "../../protocol.gen";
import type { HandSpot, Spot } from "../layout/hand";
import { scatter } from "../layout/scatter";
import { backsAt, handFoot, placeFan, placeShed } from "./backs";
import { DECK_OFFSET, type Frame } from "./frame";

const CARDS_PER_DECK_LAYER = 9;
/** Any taller, and Mayhem's deck would stand in front of the seats behind it. */
const MOST_DECK_LAYERS = 14;
/** In card widths. A card is lifted once for being playable, and again for being chosen. */
const LIFT = 0.12;
/** The most that one lift may hide of what shows of the card behind. */
const LIFT_IN_ROWS = 0.13;

/** Where a card is. `layer` rises towards the viewer, and a held card stands on the felt at the height `foot`. */
export type Place = Spot & { zone: "hand" | "fan" | "pile" | "deck"; layer: number; foot?: number };

/** One card as it should be drawn. */
export type Placement = Place & {
  /** A piece's id, or a name for a card that is face down. */
  id: number | string;
  card: Card | null;
  /** Where it flies from if it is new to the scene, and how long it waits first. */
  from?: Place | undefined;
  delayMs?: number | undefined;
  /** Names the journey of a whole hand that it is part of. Each is made once, and waited for in plain sight. */
  passage?: number | undefined;
  /** It is seen only on its way. */
  vanishes?: boolean;
  holder?: Seat | null;
  /** It may jump in. */
  pulses?: boolean;
  /** From 0 to 1: how hard it is brought down. Left out for a card that is just laid. */
  slam?: number | undefined;
  dimmed?: boolean;
  outlined?: boolean;
  /** Marks a playable card in rows, where a lift is easy to miss. */
  rimmed?: boolean;
};

/** The parts of a table that decide where its cards are. */
export type Cards = Pick<
  Table,
  "view" | "picture" | "cues" | "myTurn" | "sending" | "playable" | "canJumpIn" | "raised" | "unconfirmed"
>;

/** The ids of the cards under the mouse and the keyboard. */
type Attention = { hovered: Placement["id"] | null; focused: number | null };

function onFelt({ piles: { x, y, cardWidth } }: Frame, across: number, down: number, angle: number): Spot {
  return { x: x + across * cardWidth, y: y + down * cardWidth, width: cardWidth, angle };
}

export function deckTop(frame: Frame, deck: number): Place {
  const layer = Math.min(MOST_DECK_LAYERS, Math.ceil(deck / CARDS_PER_DECK_LAYER));
  return { ...onFelt(frame, DECK_OFFSET, 0, 0), zone: "deck", layer };
}

function placeDeck(top: Place): Placement[] {
  return Array.from({ length: top.layer }, (_, layer) => ({
    ...top,
    id: `deck-${layer}`,
    card: null,
    angle: scatter(layer, 1) * 0.035,
    layer,
  }));
}

function placeHand(frame: Frame, spots: readonly HandSpot[], table: Cards, attention: Attention) {
  const { picture, raised } = table;
  const deciding = table.myTurn && !table.sending;
  const strip = Math.min(...spots.map(({ reach }) => reach.height));
  return picture.hand.flatMap((piece, index) => {
    const spot = spots[index];
    if (!spot) return [];
    const { x, width, angle } = spot;
    const playable = table.playable.has(piece.id);
    const pulses = playable && table.canJumpIn;
    const outlined = pulses || piece.id === raised || piece.id === attention.focused;
    const lifts = Number(playable) + Number(outlined || piece.id === attention.hovered);
    const lift = Math.min(LIFT * width, LIFT_IN_ROWS * strip);
    // A raised card keeps its layer, or it would cover the neighbour that a change of mind goes for.
    const layer = piece.id === attention.focused ? picture.hand.length : index;
    const place: Place = { zone: "hand", x, y: spot.y - lifts * lift, width, angle, layer, foot: handFoot(frame) };
    const look = { outlined, pulses, rimmed: playable && strip < width, dimmed: deciding && !playable };
    const passage = typeof piece.from === "number" ? piece.id : undefined;
    return { piece, ...place, ...look, passage, holder: table.view.you };
  });
}

/** Every card on the table, from the farthest to the nearest. `spots` are those of the viewer's hand. */
export function place(frame: Frame, spots: readonly HandSpot[], table: Cards, attention: Attention): Placement[] {
  const { picture } = table;
  const deck = deckTop(frame, picture.deck);

  function origin(piece: Piece): Place {
    const { from } = piece;
    if (from === "pile") return { ...onFelt(frame, 0, 0, 0), zone: "pile", layer: picture.pile.length };
    if (from === undefined || from === "deck") return deck;
    const held = picture.hand.indexOf(piece);
    if (held >= 0) return backsAt(frame, table, from, picture.hand.length)[held] ?? deck;
    // The viewer's own plays are in the scene already. Another's is the card now missing from the end of the fan.
    if (from === table.view.you) return deck;
    return backsAt(frame, table, from, (picture.counts[from] ?? 0) + 1).at(-1) ?? deck;
  }

  const pile = picture.pile.map((piece, layer) => {
    const spot = onFelt(frame, scatter(piece.id, 2) * 0.06, scatter(piece.id, 3) * 0.04, scatter(piece.id, 4) * 0.24);
    const dimmed = table.unconfirmed && piece.from === table.view.you && piece === picture.pile.at(-1);
    const count = table.view.rules === "no_mercy" ? 0 : drawCount(piece.card);
    return { piece, ...spot, zone: "pile" as const, layer, dimmed, slam: count > 0 ? heatOf(count) : undefined };
  });
  const faceUp = [...pile, ...placeHand(frame, spots, table, attention)].map(
    ({ piece, ...rest }): Placement => ({ ...rest, ...piece, from: origin(piece) }),
  );
  const fans = otherSeats(table.view).flatMap((seat) => placeFan(frame, table, seat, deck));
  const shed = placeShed(frame, table, { ...onFelt(frame, 0, 0, 0), zone: "pile", layer: -0.5 });
  return [...fans, ...placeDeck(deck), ...shed, ...faceUp];
}
