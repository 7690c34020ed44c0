import type { Color } from "../protocol.gen";
import type { CardValue } from "./card";

/** Centre lines about the origin, drawn with a round pen to stand 70 units tall. No font is involved. */
export type Glyph = { d: string; pen: number; width: number };

export const ring = (x: number, y: number, rx: number, ry = rx) =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0`;
const digit = (d: string): Glyph => ({ d, pen: 13, width: 46 });
const PLUS = "M-36 1h24M-24-11v24";
const PLUS_FOUR: Glyph = { d: "M-37-3h24M-25-15v24M26 29V-29L-2 14H33", pen: 11, width: 80 };

export const GLYPHS: Record<CardValue, Glyph> = {
  "0": digit("M0-29C11-29 17-18 17 0S11 29 0 29-17 18-17 0-11-29 0-29Z"),
  "1": { d: "M-11-18 6-29V29", pen: 13.5, width: 34 },
  "2": digit("M-15-20C-12-26-6-29 0-29 9-29 15-23 15-15 15-8 11-3 5 4L-15 29H16"),
  "3": digit("M-14-24C-10-27-6-29 0-29 9-29 14-23 14-16 14-7 7-2-3-2 9-2 16 4 16 13 16 23 9 29-1 29-7 29-12 27-16 23"),
  "4": { d: "M10 29V-29L-20 14H19", pen: 12.5, width: 50 },
  "5": digit("M13-29H-11L-14-2C-10-5-5-6 0-6 10-6 16 1 16 11 16 22 9 29-1 29-7 29-12 27-15 24"),
  "6": { d: `${ring(0, 3, 15, 14.5)}M7-30C-4-25-15-13-15 3M-14 33H14`, pen: 11, width: 42 },
  "7": digit("M-16-29H16L-6 29"),
  "8": { d: ring(0, -16, 14, 13) + ring(0, 13, 17, 16), pen: 12, width: 46 },
  "9": { d: `${ring(0, -15.5, 15, 14.5)}M-7 17.5C4 12.5 15 .5 15-15.5M-14 33H14`, pen: 11, width: 42 },
  skip: { d: `${ring(0, 0, 28)}M-19 19 19-19`, pen: 12, width: 68 },
  reverse: {
    d: "M-27-5C-25-15-18-19-8-19H24M13-30 25-19 13-8M27 5C25 15 18 19 8 19H-24M-13 30-25 19-13 8",
    pen: 11,
    width: 66,
  },
  draw2: { d: `${PLUS}M3-21C6-27 11-29 16-29 25-29 31-23 31-15 31-8 27-3 22 4L4 29H32`, pen: 11, width: 80 },
  draw4: PLUS_FOUR,
  // A leap over everyone's heads.
  "skip-all": {
    d: `M-32 1C-28-38 20-42 30-2M14-9 30 0 36-18${ring(-25, 22, 3.5)}${ring(0, 22, 3.5)}${ring(25, 22, 3.5)}`,
    pen: 10,
    width: 80,
  },
  // A broom.
  "discard-all": {
    d: "M27-34 10-12M-2-15Q14-17 16-1ZM-10-5 9 10M-10-5-32 7M-6-1-24 14M-1 2-16 22M4 6-7 28M9 10 2 34",
    pen: 9,
    width: 68,
  },
  wild: { d: "M-29-27-16 28 0-12 16 28 29-27", pen: 12.5, width: 70 },
  "wild-draw4": PLUS_FOUR,
  "wild-reverse-draw4": PLUS_FOUR,
  "wild-draw6": { d: `M-38-3h24M-26-15v24${ring(19, 3, 15, 14.5)}M26-30C15-25 4-13 4 3M5 33H33`, pen: 11, width: 82 },
  "wild-draw10": {
    d: "M-48 1h22M-37-10v22M-19-20-7-29V29M29-29C39-29 44-18 44 0S39 29 29 29 14 18 14 0 19-29 29-29Z",
    pen: 11,
    width: 102,
  },
  "wild-roulette": {
    d: `M-15-16C-14-25-8-29 0-29 9-29 15-24 15-16 15-5 0-5 0 8${ring(0, 28, 1)}`,
    pen: 12.5,
    width: 44,
  },
};

/** Each colour's own shape, about 20 units across, so that no one needs to tell colours apart. */
export const SHAPES: Record<Color, string> = {
  red: "M0 9.3C-4 6.5-10 2.2-10-3.3-10-6.6-7.6-8.7-4.9-8.7-2.7-8.7-1-7.5 0-5.6 1-7.5 2.7-8.7 4.9-8.7 7.6-8.7 10-6.6 10-3.3 10 2.2 4 6.5 0 9.3Z",
  yellow:
    "M-.9-9.6Q0-11.2.9-9.6L3.5-4.4 9.3-3.5Q11.1-3.2 9.8-1.8L5.7 2.2 6.6 8Q6.9 9.8 5.2 9L0 6.3-5.2 9Q-6.9 9.8-6.6 8L-5.7 2.2-9.8-1.8Q-11.1-3.2-9.3-3.5L-3.5-4.4Z",
  green:
    "M-4.1-2.5A4.9 4.9 0 1 1 4.1-2.5 4.9 4.9 0 1 1 1.2 5.2Q1.5 8 3.4 10H-3.4Q-1.5 8-1.2 5.2A4.9 4.9 0 1 1-4.1-2.5Z",
  blue: "M-1-10Q0-11.3 1-10L8.3-1Q9 0 8.3 1L1 10Q0 11.3-1 10L-8.3 1Q-9 0-8.3-1Z",
};

const OVAL = "M-6.5-3.5a6.5 6.5 0 0 1 13 0v7a6.5 6.5 0 0 1-13 0Z";
const BOWL = "M-5 10V-10H0a5.5 5.5 0 0 1 0 11H-5";

/** Capitals for the title on a card's back: centre lines 12 units wide and 20 tall. */
export const LETTERS: Partial<Record<string, string>> = {
  A: "M-6.5 10 0-10 6.5 10M-4 4H4",
  B: "M-5 0H0a5 5 0 0 0 0-10H-5V10H1a5 5 0 0 0 0-10",
  C: "M6-7A6.5 6.5 0 0 0-6-3.5v7A6.5 6.5 0 0 0 6 7",
  D: "M-6-10H-1a7 7 0 0 1 7 7V3a7 7 0 0 1-7 7H-6Z",
  E: "M5-10H-5V10H5M-5 0H4",
  F: "M5-10H-5V10M-5 0H4",
  G: "M5.5-7A6.5 6.5 0 0 0-6.5-3.5v7a6.5 6.5 0 0 0 13 0V1H1",
  H: "M-6-10V10M6-10V10M-6 0H6",
  I: "M0-10V10M-4-10H4M-4 10H4",
  J: "M5-10V5A5 5 0 0 1-5 5",
  K: "M-5-10V10M6-10-4 0 6 10",
  L: "M-5-10V10H5",
  M: "M-7 10V-10L0 3 7-10V10",
  N: "M-6 10V-10L6 10V-10",
  O: OVAL,
  P: BOWL,
  Q: `${OVAL}M1 4 7 11`,
  R: `${BOWL}M0 1 6 10`,
  S: "M5-8C0-12-6-10-6-5S6 0 6 5-1 12-6 8",
  T: "M-6-10H6M0-10V10",
  U: "M-6-10V4a6 6 0 0 0 12 0V-10",
  V: "M-6.5-10 0 10 6.5-10",
  W: "M-8-10-4 10 0-3 4 10 8-10",
  X: "M-6-10 6 10M6-10-6 10",
  Y: "M-6-10 0 1 6-10M0 1V10",
  Z: "M-6-10H6L-6 10H6",
};
