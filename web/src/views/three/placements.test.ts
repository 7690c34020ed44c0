import { describe, expect, test } from "vitest";
import { ALL_CARDS } from "../../cards/card";
import { type DealtView, EMPTY_PICTURE, type Picture } from "../../game/picture";
import { centerOf, contains } from "../layout/box";
import { handSpots } from "../layout/hand";
import type { Frame } from "./frame";
import { type Cards, type Placement, place } from "./placements";
import { roomFrame } from "./room-frame";
import { Viewpoint } from "./scene/viewpoint";

const upTo = (most: number) => Array.from({ length: most }, (_, index) => index + 1);

/** The viewer, in seat 1 of 4, may play every third card. */
function tableOf(count: number, changes: Partial<Cards> = {}, shown: Partial<Picture> = {}): Cards {
  const hand = upTo(count).map((id) => ({ id, card: ALL_CARDS[id % ALL_CARDS.length] ?? "wild" }));
  return {
    view: { you: 1, seats: upTo(4).map(() => ({})) } as DealtView,
    picture: {
      ...EMPTY_PICTURE,
      hand,
      counts: [2, count, 5, 1],
      deck: 40,
      pile: [{ id: 200, card: "red-1" }],
      ...shown,
    },
    playable: new Set(upTo(count).filter((id) => id % 3 === 0)),
    ...{ cues: [], myTurn: true, canJumpIn: false, sending: false, raised: null, unconfirmed: false },
    ...changes,
  };
}

const frameAt = (width: number, height: number, barWidth = width) =>
  roomFrame({ width, height, opponents: 3, seated: true, bar: { width: barWidth, height: 44 } });

function lay(frame: Frame, table: Cards) {
  const spots = handSpots(frame.hand, table.picture.hand.length, frame.hand.cardWidth);
  return { spots, placements: place(frame, spots, table, { hovered: null, focused: null }) };
}

describe.each([
  [360, 640, 360],
  [390, 664, 390],
  [568, 300, 278],
  [844, 390, 414],
  [820, 1180, 820],
  [1366, 768, 1366],
  [1920, 1080, 1920],
])("at %i x %i", (width, height, barWidth) => {
  const frame = frameAt(width, height, barWidth);
  const viewpoint = new Viewpoint(frame);

  test.each([1, 7, 14, 30, 40])(
    "a ray through the middle of each of %i cards meets it, whichever is raised",
    (count) => {
      for (const id of [0, 3, 12, 27]) {
        const { spots, placements } = lay(frame, tableOf(count, { raised: id }));
        const picked = spots
          .map(({ reach }) => centerOf(reach))
          .map(({ x, y }) => viewpoint.pick(x, y, placements)?.id);
        expect(picked, `with ${id} raised`).toEqual(upTo(count));
      }
    },
  );

  test("the piles are where the plan says, and the felt is nothing", () => {
    const { placements } = lay(frame, tableOf(7));
    const { x, y, cardWidth } = frame.piles;
    expect(viewpoint.pick(x, y, placements)?.zone).toBe("pile");
    expect(viewpoint.pick(x - 1.74 * cardWidth, y, placements)?.zone).toBe("deck");
    expect(viewpoint.pick(x + 1.5 * cardWidth, y, placements)).toBeNull();
  });
});

test.each([7, 25])("of %i cards on a phone, the playable ones are lifted and the rest dimmed", (count) => {
  const { spots, placements } = lay(frameAt(390, 664), tableOf(count));
  const hand = placements.filter(({ zone }) => zone === "hand");
  const playable = upTo(count).map((id) => id % 3 === 0);
  expect(hand.map(({ y }, index) => y < (spots[index]?.y ?? 0) - 4)).toEqual(playable);
  expect(hand.map(({ dimmed }) => !dimmed)).toEqual(playable);
});

describe("on a laptop", () => {
  const frame = frameAt(1280, 800);
  const fanOf = ({ x, y }: { x: number; y: number }) =>
    frame.fans.findIndex((fan) => contains(fan, { left: x, top: y, width: 0, height: 0 }));

  test("each seat holds as many backs as it has cards, starting on the viewer's left", () => {
    const backs = lay(frame, tableOf(7)).placements.filter(({ zone }) => zone === "fan");
    expect(backs.map(fanOf)).toEqual([0, 0, 0, 0, 0, 1, 2, 2]);
    expect(backs.every(({ card }) => card === null)).toBe(true);
  });

  test("a card flies from the fan of whoever played it", () => {
    const { placements } = lay(frame, tableOf(7, {}, { pile: [{ id: 200, card: "red-1", from: 0 }] }));
    const from = placements.find(({ id }) => id === 200)?.from;
    expect(from && fanOf(from)).toBe(2);
  });

  test("drawn backs set off one after another", () => {
    const cues = [250, 380].map((delayMs, id) => ({ type: "flight" as const, seat: 2, delayMs, id }));
    const backs = lay(frame, tableOf(7, { cues })).placements.filter(
      (card) => card.zone === "fan" && fanOf(card) === 0,
    );
    expect(backs.map(({ delayMs }) => delayMs)).toEqual([undefined, undefined, undefined, 250, 380]);
  });

  const heldBy = (seat: number, table: Cards) => lay(frame, table).placements.filter(({ holder }) => holder === seat);
  const origins = (cards: Placement[]) => cards.map(({ from }) => from && fanOf(from));

  test("a swapped hand comes face down from where the other was held", () => {
    const hand = upTo(3).map((id) => ({ id, card: "red-1" as const, from: 0 }));
    const cues = [{ type: "hand" as const, from: 1, to: 0, count: 2, delayMs: 250, id: 9 }];
    const table = tableOf(3, { cues }, { hand });
    expect(origins(heldBy(1, table))).toEqual([2, 2, 2]);
    expect(heldBy(1, table).every(({ passage }) => passage !== undefined)).toBe(true);
    expect(heldBy(0, table)).toMatchObject(upTo(2).map(() => ({ passage: 9, delayMs: 250, from: { zone: "fan" } })));
    expect(heldBy(0, table).every(({ from }) => from && from.y > frame.hand.top)).toBe(true);
  });

  test("a hand that is passed on flies between fans, and a card drawn after it from the deck", () => {
    const cues = [
      { type: "hand" as const, from: 3, to: 2, count: 4, delayMs: 0, id: 1 },
      { type: "flight" as const, seat: 2, delayMs: 600, id: 2 },
    ];
    const backs = heldBy(2, tableOf(7, { cues }));
    expect(origins(backs.slice(0, 4))).toEqual([1, 1, 1, 1]);
    expect(backs[4]).toMatchObject({ from: { zone: "deck" }, delayMs: 600 });
  });

  test("Discard All sends backs from the fan to under the pile, where they vanish", () => {
    const cues = [{ type: "discard" as const, seat: 3, count: 3, delayMs: 250, id: 1 }];
    const shed = lay(frame, tableOf(7, { cues })).placements.filter(({ vanishes }) => vanishes);
    expect(origins(shed)).toEqual([1, 1, 1]);
    expect(shed.every(({ zone, layer, card }) => zone === "pile" && layer < 0 && card === null)).toBe(true);
  });

  test("a hand that is knocked out fills up first, and then goes", () => {
    const seats = upTo(4).map((place) => ({ knocked_out: place === 3 }));
    const view = { you: 1, seats, round: { hand_limit: 25 } } as DealtView;
    const cues = [{ type: "flight" as const, seat: 2, delayMs: 0, id: 1 }];
    const counts = [2, 7, 0, 1];
    expect(heldBy(2, tableOf(7, { view, cues }, { counts }))).toHaveLength(25);
    expect(heldBy(2, tableOf(7, { view }, { counts }))).toHaveLength(0);
  });

  test("only a card that may jump in pulses", () => {
    const pulsing = (table: Cards) => heldBy(1, table).flatMap(({ id, pulses }) => (pulses ? id : []));
    expect(pulsing(tableOf(5, { myTurn: false, canJumpIn: true }))).toEqual([3]);
    expect(pulsing(tableOf(5))).toEqual([]);
  });
});
