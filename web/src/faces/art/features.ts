import type { Expression } from "../expression.ts";
import { CREAM, faint, INK, line, moved, oval, pair, shape, WHITE, whole } from "./pen.ts";

/** The markup of a part that changes with the expression. */
export type Feature = (expression: Expression) => string;

export type Drawing = {
  backdrop: string;
  /** Everything that never changes, from back to front. */
  body: string[];
  /** Drawn over the body, in this order. */
  features: Feature[];
};

const WATER = "#8fd8f7";
const THROAT = "#6b2737";
const TONGUE = "#f2837f";

type EyeStyle = {
  size?: number;
  iris?: string;
  /** A sliver of white, without which an eye is lost in dark fur. */
  white?: boolean;
  /** The colour of a shut eye. */
  lid?: string;
  brow?: string;
};

/** An eye at the origin, with the nose to its left. `side` is -1 if it will be mirrored, as light must not be. */
function eyeAlone(expression: Expression, side: number, { iris, white, lid = INK, brow = lid }: EyeStyle): string {
  const ring = iris ? oval(iris, 0, 0, 5.3, 5.7) : white ? oval(CREAM, 0.6, 0, 4.8, 5.1) : "";
  const open = ring + oval(INK, 0, 0, 3.9, 4.4) + oval(WHITE, -1.2 * side, -1.6, 1.5);
  const glint = oval(WHITE, 1.4 * side, 1.7, 0.7);
  switch (expression) {
    case "calm":
      return open + glint;
    case "grin":
      return line(lid, 2.7, "M-4.4 1.8C-3.4 -4 3.4 -4 4.4 1.8");
    case "flinch":
      return line(lid, 2.7, "M4 -3.8L-3.6 0.4L4.4 3.2");
    case "nervous":
      return (
        faint(0.25, oval(INK, 0, 0, 6.2, 6.6)) +
        oval(WHITE, 0, 0, 5.5, 5.9) +
        oval(INK, 1.5 * side, 0.2, 2.5) +
        line(brow, 1.9, "M-3.6 -10.4Q0 -8.2 4.6 -8.2")
      );
    case "sad":
      return (
        open +
        oval(WHITE, 1.3 * side, 1, 1) +
        line(WATER, 1.7, "M-3.4 3.9Q0 5.6 3.4 3.9") +
        line(brow, 1.9, "M-3.4 -9.4Q0 -6.6 5.4 -6")
      );
  }
}

const drop = (x: number, y: number, size: number) =>
  moved(
    `translate(${x} ${y}) scale(${size})`,
    `<g stroke="${WHITE}" stroke-width=".8">${whole(WATER, "M0 -6C1.5 -3 3.8 -1 3.8 1.6C3.8 4 2 5.4 0 5.4")}</g>`,
  );

function placedEye(expression: Expression, x: number, y: number, side: number, style: EyeStyle): string {
  const { size = 1 } = style;
  return moved(`translate(${x} ${y}) scale(${size * side} ${size})`, eyeAlone(expression, side, style));
}

/** One eye, for a head seen from the side. `side` is 1 if the head faces left. A tear or sweat goes with it. */
export const eye =
  (x: number, y: number, side: 1 | -1, style: EyeStyle = {}): Feature =>
  (expression) =>
    placedEye(expression, x, y, side, style) +
    (expression === "nervous" ? drop(x + 14 * side, y - 10, 1.15) : "") +
    (expression === "sad" ? drop(x + 4 * side, y + 8 + 4 * (style.size ?? 1), 0.85) : "");

export const eyes =
  (x: number, y: number, style: EyeStyle = {}): Feature =>
  (expression) =>
    placedEye(expression, -x, y, -1, style) + eye(x, y, 1, style)(expression);

type MouthStyle = {
  size?: number;
  ink?: string;
  /** The lip is split, and joins the nose. */
  cleft?: boolean;
};

function mouthAlone(expression: Expression, { ink = INK, cleft }: MouthStyle): string {
  const join = cleft ? line(ink, 1.7, "M0 -4V0") : "";
  switch (expression) {
    case "calm":
      return join + (cleft ? pair(line(ink, 1.7, "M0 0C1 3.4 5.4 3.6 7 0.6")) : line(ink, 1.8, "M-6 0.6Q0 5.6 6 0.6"));
    case "grin":
      return (
        join +
        whole(THROAT, "M0 0Q4 0.4 7 -1Q8.6 -1.4 8.4 0.4C7.6 6 4.4 9 0 9") +
        whole(TONGUE, "M0 4.4Q3.4 4.4 5 7.2Q3 9 0 9")
      );
    case "flinch":
      return (
        join +
        `<g stroke="${ink}" stroke-width="1.4">${whole(WHITE, "M0 0L5 0C9 0 9.4 6.4 5.6 6.2Q2 5.6 0 5.6")}</g>` +
        line(ink, 0.9, "M-2.6 0V5.6M2.6 0V5.6")
      );
    case "nervous":
      return join + line(ink, 1.7, "M-7 2.6Q-5.2 -0.2 -3.5 1.6T0 1.6T3.5 1.6T7 1.6");
    case "sad":
      return join + line(ink, 1.8, "M-5.4 4Q0 -2.6 5.4 4");
  }
}

export const mouth =
  (y: number, style: MouthStyle = {}): Feature =>
  (expression) =>
    moved(`translate(0 ${y}) scale(${style.size ?? 1})`, mouthAlone(expression, style));

/** How far a beak or a jaw hangs open, from 0 to 1. */
const GAPE: Record<Expression, number> = { calm: 0, grin: 1, flinch: 0.55, nervous: 0.2, sad: 0 };

/** A short beak, seen from the front. */
export const beak =
  (y: number, size: number, upper: string, lower: string): Feature =>
  (expression) => {
    const gape = GAPE[expression];
    const corner = expression === "grin" ? -1.5 : expression === "calm" ? 0 : 2;
    return moved(
      `translate(0 ${y}) scale(${size})`,
      whole(lower, `M0 0L6.4 ${corner}Q5 ${6 + 5 * gape} 0 ${7.4 + 4.6 * gape}`),
      gape ? whole(THROAT, `M0 0L5.2 ${corner + 0.4}Q3.6 ${4 + 5 * gape} 0 ${5 + 5 * gape}`) : "",
      whole(upper, `M0 -4.4Q4 -4.4 7.4 ${corner}Q3 2.6 0 5`),
    );
  };

type Bill = {
  hinge: [x: number, y: number];
  /** The angle of the lower half when it is wide open: negative for a head that faces left. */
  opens: number;
  /** How far from the hinge the inside of the mouth shows. */
  throat: [x: number, y: number];
  upper: string[];
  lower: string[];
};

/** A long bill or snout, seen from the side. */
export const bill =
  ({ hinge: [x, y], opens, throat: [toX, toY], upper, lower }: Bill): Feature =>
  (expression) => {
    const angle = opens * GAPE[expression];
    const jawY = toY + Math.abs((toX - x) * Math.tan((angle * Math.PI) / 180)) + 1;
    const inside = angle ? shape(THROAT, `M${x} ${y - 1}L${toX} ${toY - 1}V${jawY.toFixed(1)}L${x} ${y + 1}Z`) : "";
    return inside + moved(`rotate(${angle.toFixed(1)} ${x} ${y})`, ...lower) + upper.join("");
  };

/** For a head that is turned a little. */
export const shifted =
  (x: number, feature: Feature): Feature =>
  (expression) =>
    moved(`translate(${x})`, feature(expression));

/** Something that hangs over the eyes or the mouth, such as tusks. */
export const inFront =
  (...parts: string[]): Feature =>
  () =>
    parts.join("");

/** Something that only these expressions show. */
export const only =
  (expressions: Expression[], ...parts: string[]): Feature =>
  (expression) =>
    expressions.includes(expression) ? parts.join("") : "";
