import type { Card, Color, RuleSetName } from "../protocol.gen";
import { COLORS, PALETTE, parseCard, type WildValue } from "./card";
import { GLYPHS, type Glyph, LETTERS, ring, SHAPES } from "./glyphs";
import { NO_MERCY_TITLE } from "./title";

export const CARD_WIDTH = 100;
export const CARD_HEIGHT = 140;
export const CARD_RADIUS = 10;

type Placement = { x: number; y: number; scale?: number; turn?: number };

/** One path of a drawing: filled, or stroked with a round pen when `pen` is set. SVG and canvas both render these. */
export type Layer = { d: string; paint: string; pen?: number; at?: Placement };

const PAPER = "#FFFFFF";
const NIGHT = "#1D1A26";
const CENTRE = { x: CARD_WIDTH / 2, y: CARD_HEIGHT / 2 };
const BORDER = 5;
/** 28 units: 16 px on the phone's 58 px card. */
const CORNER_SCALE = 0.4;

function roundedRect(inset: number, radius: number): string {
  const [w, h] = [CARD_WIDTH - 2 * (inset + radius), CARD_HEIGHT - 2 * (inset + radius)];
  const arc = (x: number, y: number) => `a${radius} ${radius} 0 0 1 ${x * radius} ${y * radius}`;
  return `M${inset + radius} ${inset}h${w}${arc(1, 1)}v${h}${arc(-1, 1)}h${-w}${arc(-1, -1)}v${-h}${arc(1, -1)}Z`;
}

const BLANK: Layer = { d: roundedRect(0, CARD_RADIUS), paint: PAPER };
const INSET = roundedRect(BORDER, 6);
const SHEEN: Layer = { d: "M11 5H89a6 6 0 0 1 6 6V34C62 38 28 56 5 84V11a6 6 0 0 1 6-6Z", paint: "#FFFFFF14" };

/** The same placement seen from the other end of the table. */
function opposite(at: Placement): Placement {
  return { ...at, x: CARD_WIDTH - at.x, y: CARD_HEIGHT - at.y, turn: 180 };
}

function outlined({ d, pen }: Glyph, at: Placement, ink: string, outline: string): Layer[] {
  return [
    { d, paint: outline, pen: pen + 6, at },
    { d, paint: ink, pen, at },
  ];
}

function centreGlyph(glyph: Glyph, ink: string, outline: string, shadow: string, largest = 0.91): Layer[] {
  const at = { ...CENTRE, scale: Math.min(largest, glyph.width >= 70 ? 0.83 : 1, 74 / glyph.width) };
  const cast = { d: glyph.d, paint: shadow, pen: glyph.pen + 6, at: { ...at, x: at.x + 1, y: at.y + 2.5 } };
  return [cast, ...outlined(glyph, at, ink, outline)];
}

function cornerOf(glyph: Glyph): Placement {
  return { x: 10.5 + (glyph.width * CORNER_SCALE) / 2, y: 23, scale: CORNER_SCALE };
}

function coloredFace(color: Color, glyph: Glyph): Layer[] {
  const { base, shade, deep, ink } = PALETTE[color];
  const corner = cornerOf(glyph);
  const pip = { x: 22 + glyph.width * CORNER_SCALE, y: 18.5, scale: 0.82 };
  return [
    BLANK,
    { d: INSET, paint: base },
    { d: SHAPES[color], paint: shade, at: { ...CENTRE, scale: 4.25 } },
    SHEEN,
    ...centreGlyph(glyph, ink, deep, color === "yellow" ? "#B86E00" : deep),
    ...[corner, opposite(corner)].map((at) => ({ d: glyph.d, paint: ink, pen: glyph.pen, at })),
    ...[pip, opposite(pip)].map((at) => ({ d: SHAPES[color], paint: ink, at })),
  ];
}

/** Points round the inset, clockwise from its top left; each neighbouring pair bounds one ray of the rainbow. */
const RAY_ENDS = ["4 4", "50 4", "96 4", "96 70", "96 136", "50 136", "4 136", "4 70", "4 4"];
const RAINBOW = [
  PALETTE.red.base,
  "#FF8A24",
  PALETTE.yellow.base,
  PALETTE.green.base,
  "#17B5C4",
  PALETTE.blue.base,
  "#7A4BDB",
  "#D63C9B",
];

const PLAQUE = "M-22-33H31a8 8 0 0 1 8 8V16A17 17 0 0 1 22 33H-31a8 8 0 0 1-8-8V-16A17 17 0 0 1-22-33Z";
const HEXAGON = "M-43 0-23-33H23L43 0 23 33H-23Z";

/** Ten points, reaching across the card. */
const BURST = `M${Array.from({ length: 20 }, (_, corner) => {
  const [angle, reach] = [(corner * Math.PI) / 10, corner % 2 ? 31 : 44];
  return `${(reach * Math.cos(angle)).toFixed(1)} ${(reach * Math.sin(angle)).toFixed(1)}`;
}).join(" ")}Z`;

const WHEEL_QUARTER = "M0 0-25.5-25.5A36 36 0 0 1 25.5-25.5Z";

/** The four colours and their shapes, round a hub. */
function wheel(): Layer[] {
  const quarters = COLORS.flatMap((color, index): Layer[] => {
    const turn = 45 + 90 * index;
    const [x, y] = [index < 2 ? 18.5 : -18.5, index % 3 ? 18.5 : -18.5];
    return [
      { d: WHEEL_QUARTER, paint: PALETTE[color].base, at: { ...CENTRE, turn } },
      { d: WHEEL_QUARTER, paint: NIGHT, pen: 2, at: { ...CENTRE, turn } },
      { d: SHAPES[color], paint: PALETTE[color].ink, at: { x: CENTRE.x + x, y: CENTRE.y + y, scale: 0.62 } },
    ];
  });
  return [
    { d: ring(0, 0, 40), paint: NIGHT, at: CENTRE },
    ...quarters,
    { d: ring(0, 0, 17), paint: NIGHT, at: CENTRE },
  ];
}

const U_TURN = "M-44 20C-44 0-34-6-20-6H42M34-14 43-6 34 2";

function wildCentre(value: WildValue): Layer[] {
  const glyph = (largest?: number) => centreGlyph(GLYPHS[value], PAPER, NIGHT, NIGHT, largest);
  switch (value) {
    case "wild":
    case "wild-draw4":
      return glyph();
    case "wild-reverse-draw4": {
      const arrow = { x: CENTRE.x, y: 51.5, scale: 0.68 };
      const arrows = [arrow, opposite(arrow)].map((at) => ({ d: U_TURN, paint: PALETTE.yellow.base, pen: 8, at }));
      return [{ d: PLAQUE, paint: NIGHT, at: CENTRE }, ...glyph(0.46), ...arrows];
    }
    case "wild-draw6":
      return [{ d: HEXAGON, paint: NIGHT, at: CENTRE }, ...glyph(0.72)];
    case "wild-draw10":
      return [{ d: BURST, paint: NIGHT, at: CENTRE }, ...glyph(0.6)];
    case "wild-roulette":
      return [...wheel(), ...glyph(0.34)];
  }
}

function wildFace(value: WildValue): Layer[] {
  const glyph = GLYPHS[value];
  const corner = cornerOf(glyph);
  // Where a coloured +4 has its shape, this one has its arrows.
  const arrows = { x: 57, y: 21, scale: 0.31 };
  const marks = value === "wild-reverse-draw4" ? [arrows, opposite(arrows)] : [];
  return [
    BLANK,
    ...RAINBOW.map((paint, ray) => ({ d: `M50 70 ${RAY_ENDS[ray]} ${RAY_ENDS[ray + 1]}Z`, paint })),
    // The border goes on top, to round off the rays' corners.
    { d: roundedRect(2.75, 8.25), paint: PAPER, pen: 4.5 },
    SHEEN,
    ...wildCentre(value),
    ...[corner, opposite(corner)].flatMap((at) => outlined(glyph, at, PAPER, NIGHT)),
    ...marks.flatMap((at) => outlined(GLYPHS.reverse, at, PAPER, NIGHT)),
  ];
}

export function faceLayers(card: Card): Layer[] {
  const { color, value } = parseCard(card);
  return color === null ? wildFace(value) : coloredFace(color, GLYPHS[value]);
}

/** The four-coloured 8 of the logo, 70 units tall. */
export function eightLayers(at: Placement): Layer[] {
  const arcs: [string, Color][] = [
    ["M0-3A13 13 0 0 1 0-29", "red"],
    ["M0 29A16 16 0 0 1 0-3", "blue"],
    ["M0-29A13 13 0 0 1 0-3", "yellow"],
    ["M0-3A16 16 0 0 1 0 29", "green"],
  ];
  return arcs.map(([d, color]) => ({ d, paint: PALETTE[color].base, pen: 11, at }));
}

function wild8Back(): Layer[] {
  const at = { ...CENTRE, turn: 12 };
  return [
    BLANK,
    { d: INSET, paint: "#231F3A" },
    { d: "M50 13 88 70 50 127 12 70Z", paint: "#302B52" },
    { d: roundedRect(10, 3), paint: "#F0D595", pen: 1 },
    ...eightLayers(at),
  ];
}

function mayhemBack(): Layer[] {
  return [
    BLANK,
    { d: INSET, paint: "#5E1440" },
    { d: BURST, paint: "#FF8A24", at: { ...CENTRE, turn: 90 } },
    { d: BURST, paint: NIGHT, at: { ...CENTRE, scale: 0.9, turn: 90 } },
    ...eightLayers({ ...CENTRE, scale: 0.72, turn: 12 }),
  ];
}

/** A line of capitals across the card, `drop` units below its centre, slanting upwards. */
function word(text: string, drop: number, largest: number, paint: string, pen: number): Layer[] {
  const letters = [...text.toUpperCase()];
  const scale = Math.min(largest, 3.84 / letters.length);
  const turn = -14;
  const [cos, sin] = [Math.cos((turn * Math.PI) / 180), Math.sin((turn * Math.PI) / 180)];
  return letters.flatMap((letter, index) => {
    const d = LETTERS[letter];
    if (!d) return [];
    const along = (index - (letters.length - 1) / 2) * 20 * scale;
    const at = { x: CENTRE.x + along * cos - drop * sin, y: CENTRE.y + along * sin + drop * cos, scale, turn };
    return [{ d, paint, pen, at }];
  });
}

function noMercyBack(): Layer[] {
  return [
    BLANK,
    { d: INSET, paint: "#D42A2F" },
    { d: roundedRect(10, 3), paint: PAPER, pen: 1.2 },
    { d: "M5 50 95 27.5V90L5 112.5Z", paint: NIGHT },
    ...word(NO_MERCY_TITLE[0], -8, 1.25, PALETTE.yellow.base, 5.6),
    ...word(NO_MERCY_TITLE[1], 19, 0.48, PAPER, 4.6),
  ];
}

const BACKS: Record<RuleSetName, () => Layer[]> = { wild8: wild8Back, mayhem: mayhemBack, no_mercy: noMercyBack };

export function backLayers(rules: RuleSetName): Layer[] {
  return BACKS[rules]();
}
