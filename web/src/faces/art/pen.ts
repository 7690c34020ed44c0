// Each drawing is SVG markup for a disc 100 across: x runs from -50 to 50, and y from 0 down to 100.

export const INK = "#2b2230";
export const CREAM = "#fff6e5";
export const WHITE = "#fff";
export const PINK = "#f0a3a0";

const round = (value: number) => Number(value.toFixed(1));

export const shape = (fill: string, d: string) => `<path fill="${fill}" d="${d}"/>`;

export const line = (stroke: string, width: number, d: string) =>
  `<path stroke="${stroke}" stroke-width="${width}" d="${d}"/>`;

export function oval(fill: string, x: number, y: number, rx: number, ry = rx, turn = 0): string {
  const drawn = `<ellipse fill="${fill}" cx="${x}" cy="${y}" rx="${rx}" ry="${ry}"/>`;
  return turn ? moved(`rotate(${turn} ${x} ${y})`, drawn) : drawn;
}

export const moved = (transform: string, ...parts: string[]) => `<g transform="${transform}">${parts.join("")}</g>`;

export const faint = (opacity: number, ...parts: string[]) => `<g opacity="${opacity}">${parts.join("")}</g>`;

/** These parts, and their mirror image. */
export const pair = (...parts: string[]) => parts.join("") + moved("scale(-1 1)", ...parts);

/** A symmetrical shape from its right half, in absolute M, L, Q and C. It is one outline, so no seam shows. */
export function whole(fill: string, half: string): string {
  const steps = (half.match(/[MLQC][^MLQC]+/g) ?? []).map((step) => ({
    command: step[0],
    mirrored: [...step.matchAll(/(-?[\d.]+) (-?[\d.]+)/g)].map(([, x, y]) => `${-Number(x)} ${y}`),
  }));
  const back = steps.slice(1).map(({ command, mirrored }, before) => {
    const points = [...mirrored.slice(0, -1).reverse(), steps[before]?.mirrored.at(-1)];
    return command + points.join(" ");
  });
  return shape(fill, `${half}${back.reverse().join("")}Z`);
}

/** An oval edged with `count` tufts, each `depth` high: curls of wool, or else spines. */
export function tufted(fill: string, [x, y, rx, ry]: Oval, count: number, depth: number, tuft: "curl" | "spine") {
  const at = (step: number, out = 0) => {
    const angle = (2 * Math.PI * step) / count;
    return `${round(x + (rx + out) * Math.sin(angle))} ${round(y - (ry + out) * Math.cos(angle))}`;
  };
  const tufts = Array.from({ length: count }, (_, step) =>
    tuft === "curl"
      ? `C${at(step - 0.4, depth * 1.4)} ${at(step + 0.4, depth * 1.4)} ${at(step + 0.5)}`
      : `L${at(step, depth)} ${at(step + 0.5)}`,
  );
  return `<path fill="${fill}" stroke="${fill}" stroke-width="1.5" d="M${at(-0.5)}${tufts.join("")}Z"/>`;
}
type Oval = [x: number, y: number, rx: number, ry: number];

export const shoulders = (fill: string, width = 31) => oval(fill, 0, 102, width, 32);

/** The shadow of a chin, or of anything else. */
export const shade = (...parts: string[]) => faint(0.14, ...parts);

export const blush = (x: number, y: number, size = 5) => faint(0.72, oval("#fba49c", x, y, size, round(size * 0.66)));

export const nose = (y: number, size = 1, fill = INK) =>
  moved(
    `translate(0 ${y}) scale(${size})`,
    whole(fill, "M0 -3.6C4 -3.6 6 -2.8 6 -1C6 1.4 2.4 4 0 4"),
    faint(0.4, oval(WHITE, -1.6, -1.8, 2, 0.8)),
  );

/** The sea, up to `y`. */
export const waves = (fill: string, y: number) =>
  shape(fill, `M-50 ${y}q6.25 5 12.5 0${"q6.25 -5 12.5 0q6.25 5 12.5 0".repeat(4)}V100H-50Z`);
