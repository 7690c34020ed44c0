import type { Card, Color, RuleSetName } from "../protocol.gen";
import { PALETTE, parseCard } from "./card";
import { GLYPHS, type Glyph, LETTERS, SHAPES } from "./glyphs";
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

function centreGlyph(glyph: Glyph, ink: string, outline: string, shadow: string): Layer[] {
  const at = { ...CENTRE, scale: glyph.width >= 70 ? 0.83 : 0.91 };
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

function wildFace(glyph: Glyph): Layer[] {
  const corner = cornerOf(glyph);
  return [
    BLANK,
    ...RAINBOW.map((paint, ray) => ({ d: `M50 70 ${RAY_ENDS[ray]} ${RAY_ENDS[ray + 1]}Z`, paint })),
    // The border goes on top, to round off the rays' corners.
    { d: roundedRect(2.75, 8.25), paint: PAPER, pen: 4.5 },
    SHEEN,
    ...centreGlyph(glyph, PAPER, NIGHT, NIGHT),
    ...[corner, opposite(corner)].flatMap((at) => outlined(glyph, at, PAPER, NIGHT)),
  ];
}

export function faceLayers(card: Card): Layer[] {
  const { color, value } = parseCard(card);
  return color === null ? wildFace(GLYPHS[value]) : coloredFace(color, GLYPHS[value]);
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

export function backLayers(rules: RuleSetName): Layer[] {
  return rules === "no_mercy" ? noMercyBack() : wild8Back();
}
