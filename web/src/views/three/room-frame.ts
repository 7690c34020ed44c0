import { type Box, band, bottomOf, inset } from "../layout/box";
import { CARD_RATIO, fanHeight } from "../layout/hand";
import { type Seating, seatsInRows, seatsRoundTable } from "../layout/seats";
import { seatsForSofa } from "../layout/sofa";
import { elevationFor, type Fan, type Frame, type Holder, pilesIn } from "./frame";

const GUTTER = 6;
/** The room for a player's cards under their plate, in the plate's units. */
const APRON = 5;
/** Fans shrink to this before plates shrink to chips. */
const CROWDED_APRON = 3;
/** The share of a fan that is tucked behind its plate. */
const TUCK = 0.15;
/** The least of a back that shows in a fan, in card widths. */
const BACK_STRIP = 0.28;
/** The piles keep this height before any fan gets room. */
const PILES_HEIGHT = 120;
/** Against the height of the window. */
const LONGEST_TABLE = 2.2;
/** From higher up, the discard is easier to read across a room. */
const SOFA_ELEVATION = (62 * Math.PI) / 180;

type Room = {
  width: number;
  height: number;
  /** Every seat but the viewer's. */
  opponents: number;
  seated: boolean;
  sofa?: boolean;
  /** The page's bar, which lies over the top left. In a low window it is narrower than the table. */
  bar: { width: number; height: number };
};

export type RoomFrame = Frame & {
  seating: Seating;
  dock: Box;
  dockUnit: number;
  /** A table with a rail, under the scene. Without one, the cloth fills the window. */
  oval: Box | undefined;
};

const clamp = (value: number, least: number, most: number) => Math.max(least, Math.min(most, value));

/** Without an apron, the cards are held out of sight behind the plate, and only their flights show. */
function fanAt(plate: Box, apron: number): Fan {
  if (apron === 0) return { ...inset(plate, GUTTER * 2), cardWidth: plate.height * 0.3 };
  const height = apron / (1 - TUCK);
  const bottom = bottomOf(plate) + apron;
  const box = band(inset(plate, GUTTER / 2), bottom - height, bottom);
  const cardWidth = height / CARD_RATIO;
  return { ...box, cardWidth, slots: Math.max(3, 1 + Math.floor((box.width / cardWidth - 1) / BACK_STRIP)) };
}

type Seats = { seating: Seating; apron: number };

function inRows(area: Box, count: number): Seats {
  const seating = seatsInRows(area, count);
  const { middle, plates, unit } = seating;
  const oneRow = plates.every(({ top }) => top === plates[0]?.top);
  const room = Math.min(APRON * unit, middle.height - PILES_HEIGHT);
  const apron = oneRow && room >= 24 ? room : 0;
  return { seating: { ...seating, middle: band(middle, middle.top + apron, bottomOf(middle)) }, apron };
}

function roundTable(area: Box, { opponents, seated }: Room): Seats | null {
  const options = [APRON, CROWDED_APRON].flatMap((apron) => {
    const seating = seatsRoundTable(area, opponents, { closed: !seated, apron });
    return seating ? { seating, apron: apron * seating.unit } : [];
  });
  return options.find(({ seating }) => !seating.compact) ?? options[0] ?? null;
}

type Plan = Seats & { dock: Box; hand: Holder; oval?: Box };

const dockUnit = ({ width, height }: Room) => Math.max(11, Math.min(height * 0.0175, width * 0.0155));

/** As the dock's own styles have it. */
function dockHeight(room: Room, width: number): number {
  return width < 700 ? 104 : Math.max(36, 2.8 * dockUnit(room)) + Math.max(58, 4.6 * dockUnit(room));
}

/** The seats and piles, over the dock, over the hand. */
function stacked(whole: Box, room: Room): Plan {
  const { width, height, seated } = room;
  const screen = inset(whole, Math.max(0, (whole.width - height * LONGEST_TABLE) / 2), 0);
  const wide = width >= 700;
  const cardWidth = wide ? Math.max(64, Math.min(height * 0.14, width * 0.15)) : clamp(width * 0.22, 64, 104);
  const wanted = wide ? fanHeight(cardWidth) * 1.18 : Math.min(screen.height * 0.34, 270);
  const handHeight = seated ? wanted : 0;
  const handRow = inset(screen, Math.max(0, (screen.width - Math.max(900, cardWidth * 10.5)) / 2), 0);
  const hand = { ...band(handRow, bottomOf(screen) - handHeight, bottomOf(screen)), cardWidth };
  const dock = band({ ...screen, left: 0, width }, hand.top - dockHeight(room, width), hand.top);
  const area = band(screen, screen.top, dock.top);
  const round = wide && roundTable(area, room);
  if (!round) return { ...inRows(area, room.opponents), dock, hand };
  const unit = dockUnit(room);
  // The rail runs under the plates, and under the hand.
  const oval = band(screen, screen.top + unit, (seated ? height : dock.top) - unit * 2.5);
  return { ...round, dock, hand, oval };
}

/** The piles under the bar, and the dock and hand beside it. Seats that would crowd the piles out take the whole width. */
function sideBySide(screen: Box, room: Room): Plan {
  const { width, opponents, seated, bar } = room;
  const left = { ...screen, width: bar.width - screen.left };
  const beside = inRows(left, opponents);
  const fits = !seated || beside.seating.middle.height >= PILES_HEIGHT * 0.8;
  const { seating, apron } = fits ? beside : inRows({ ...screen, height: 0 }, opponents);
  const top = fits ? 0 : seating.middle.top;
  const dock = { left: bar.width, top, width: width - bar.width, height: dockHeight(room, width - bar.width) };
  const right = band(inset(dock, GUTTER), bottomOf(dock), bottomOf(screen));
  // With no hand to show, its room goes to the piles.
  const middle = !seated ? right : fits ? seating.middle : band(left, top, bottomOf(screen));
  const hand = { ...right, height: seated ? right.height : 0, cardWidth: clamp(right.width * 0.22, 64, 104) };
  return { apron, seating: { ...seating, middle }, dock, hand };
}

/** Large seats all round, with neither dock nor hand. */
function fromSofa(screen: Box, { opponents }: Room): Plan {
  const margin = screen.height * 0.015;
  const seating = seatsForSofa(inset(screen, margin), opponents, CROWDED_APRON);
  const none = band(screen, bottomOf(screen), bottomOf(screen));
  const oval = inset(screen, margin * 3);
  return { seating, apron: CROWDED_APRON * seating.unit, dock: none, hand: { ...none, cardWidth: 0 }, oval };
}

/** The plan of a Wild8 room, for any number of seats in any window. */
export function roomFrame(room: Room): RoomFrame {
  const { width, height, bar } = room;
  const screen = { left: GUTTER, top: bar.height, width: width - 2 * GUTTER, height: height - bar.height - GUTTER / 2 };
  const plan = room.sofa ? fromSofa : bar.width < width ? sideBySide : stacked;
  const { seating, apron, dock, hand, oval } = plan(screen, room);
  const elevation = room.sofa ? SOFA_ELEVATION : elevationFor(width, height);
  const piles = pilesIn(
    inset(seating.middle, 0, 2),
    elevation,
    36 + Math.min(width, height * 1.2) * (oval ? 0.14 : 0.11),
  );
  const fans = seating.plates.map((plate) => fanAt(plate, apron));
  return { width, height, elevation, piles, fans, hand, oval, seating, dock, dockUnit: dockUnit(room) };
}
