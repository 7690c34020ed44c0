import { describe, expect, test } from "vitest";
import { type Box, contains, overlap } from "../layout/box";
import { handSpots } from "../layout/hand";
import { DECK_OFFSET, lyingCard, ringBox, stackBox } from "./frame";
import { roomFrame } from "./room-frame";

const SCREENS = [
  [320, 568],
  [360, 640],
  [390, 664],
  [390, 844],
  [568, 280],
  [568, 300],
  [667, 320],
  [800, 304],
  [844, 390],
  [683, 384],
  [700, 560],
  [820, 1180],
  [980, 800],
  [1280, 400],
  [1280, 800],
  [1366, 657],
  [1920, 1080],
] as const;

function barAt(width: number, height: number): Box {
  const sideways = width >= 520 && height < 560;
  return { left: 0, top: 0, width: sideways ? Math.max(268, width * 0.49) : width, height: 44 };
}

const frameAt = (width: number, height: number, opponents: number, seated = true) =>
  roomFrame({ width, height, opponents, seated, bar: barAt(width, height) });

const clashes = (boxes: Record<string, Box>) =>
  Object.entries(boxes).flatMap(([name, box], index, all) =>
    all.slice(0, index).flatMap(([otherName, other]) => (overlap(box, other) ? [`${name} on ${otherName}`] : [])),
  );

describe.each(SCREENS)("at %i x %i", (width, height) => {
  const screen = { left: 0, top: 0, width, height };

  test.each([true, false])("2 to 10 seats each have their own room (viewer seated: %s)", (seated) => {
    for (let seats = 2; seats <= 10; seats++) {
      const opponents = seated ? seats - 1 : seats;
      const frame = frameAt(width, height, opponents, seated);
      const centre = { ring: ringBox(frame), deck: lyingCard(frame, DECK_OFFSET), dock: frame.dock, hand: frame.hand };
      const boxes = { ...centre, bar: barAt(width, height), ...Object.fromEntries(frame.seating.plates.entries()) };
      expect(frame.seating.plates).toHaveLength(opponents);
      expect(clashes(boxes), `${seats} seats`).toEqual([]);
      expect(clashes({ ...centre, ...Object.fromEntries(frame.fans.entries()) }), `${seats} seats`).toEqual([]);
      expect(Object.values(boxes).filter((box) => !contains(screen, box))).toEqual([]);
      const { ring, ...others } = boxes;
      expect(clashes({ ...others, pile: lyingCard(frame, 0), stack: stackBox(frame) }), `${seats} seats`).toEqual([]);
      expect(contains(screen, stackBox(frame))).toBe(true);
      expect(frame.piles.cardWidth, `the discard at ${seats} seats`).toBeGreaterThanOrEqual(40);
    }
  });

  test("each of 25 cards shows its corner, at any table", () => {
    for (let opponents = 1; opponents <= 9; opponents++) {
      const { hand } = frameAt(width, height, opponents);
      const sides = handSpots(hand, 25, hand.cardWidth).flatMap(({ reach }) => [reach.width, reach.height]);
      expect(sides).toHaveLength(50);
      expect(Math.min(...sides), `${opponents} opponents`).toBeGreaterThanOrEqual(opponents <= 3 ? 24 : 15);
    }
  });
});

test("on a phone each of 25 cards keeps a 44 px target, even at ten seats", () => {
  const { hand } = frameAt(390, 664, 9);
  const sides = handSpots(hand, 25, hand.cardWidth).flatMap(({ reach }) => [reach.width, reach.height]);
  expect(Math.min(...sides)).toBeGreaterThanOrEqual(44);
});

test("on the smallest phone so does each of 24, the most that Mayhem allows", () => {
  const { hand } = frameAt(360, 640, 9);
  const sides = handSpots(hand, 24, hand.cardWidth).flatMap(({ reach }) => [reach.width, reach.height]);
  expect(Math.min(...sides)).toBeGreaterThanOrEqual(44);
});

test("on a laptop with its chat open, ten seats keep their whole plates", () => {
  expect(frameAt(992, 800, 9).seating.compact).toBe(false);
});
