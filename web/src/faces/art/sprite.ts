import type { Animal } from "../../protocol.gen.ts";
import { EXPRESSIONS } from "../expression.ts";
import * as birds from "./birds.ts";
import * as faraway from "./faraway.ts";
import type { Drawing } from "./features.ts";
import * as herds from "./herds.ts";
import { oval } from "./pen.ts";
import * as swimmers from "./swimmers.ts";
import * as woodland from "./woodland.ts";

export const DRAWINGS: Record<Animal, Drawing> = { ...birds, ...faraway, ...herds, ...swimmers, ...woodland };

const group = (id: string, parts: string[]) =>
  `<g id="${id}" fill="none" stroke-linecap="round" stroke-linejoin="round">${parts.join("")}</g>`;

/**
 * Every animal in one file: `#fox` is what never changes, and `#fox-grin` goes over it. Nothing in it refers to
 * anything else, since browsers differ over references within a file that `<use>` has fetched.
 */
export function sprite(): string {
  const groups = Object.entries(DRAWINGS).flatMap(([animal, { backdrop, body, features }]) => [
    group(animal, [oval(backdrop, 0, 50, 51), ...body]),
    ...EXPRESSIONS.map((expression) =>
      group(
        `${animal}-${expression}`,
        features.map((feature) => feature(expression)),
      ),
    ),
  ]);
  return `<svg xmlns="http://www.w3.org/2000/svg"><defs>${groups.join("")}</defs></svg>`;
}
