import type { CSSProperties } from "react";
import { PALETTE } from "../cards/card";
import type { Color } from "../protocol.gen";

/** Sets `--tone` to a colour, and `--surface` and `--ink` to a shade of it and to text that has contrast on that. */
export function colorStyle(color: Color): CSSProperties {
  const { base, shade, ink } = PALETTE[color];
  const surface = { red: shade, blue: shade, yellow: base, green: "#157A3C" }[color];
  return { "--tone": base, "--surface": surface, "--ink": ink } as CSSProperties;
}
