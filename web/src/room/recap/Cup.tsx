import { COLORS, PALETTE } from "../../cards/card";
import { eightLayers, type Layer } from "../../cards/drawing";
import { SHAPES } from "../../cards/glyphs";
import { Layers } from "../../cards/Layers";
import styles from "./match.module.css";

const [GOLD, SHADE, PLINTH] = ["#F0D595", "#C99F4A", "#231F3A"];

const SPARKS = [
  { x: -86, y: 62, turn: -20, scale: 0.9 },
  { x: -66, y: 22, turn: -12, scale: 1.15 },
  { x: 66, y: 22, turn: 12, scale: 1.15 },
  { x: 86, y: 62, turn: 20, scale: 0.9 },
];

const CUP: Layer[] = [
  ...COLORS.map((color, index) => ({ d: SHAPES[color], paint: PALETTE[color].base, at: SPARKS[index] })),
  { d: "M-28 16H-43C-43 36-36 46-22 49M28 16H43C43 36 36 46 22 49", paint: SHADE, pen: 6 },
  { d: "M-6 62H6Q6 78 17 83H-17Q-6 78-6 62Z", paint: SHADE },
  { d: "M-31 6H31V30C31 54 16 68 0 68S-31 54-31 30Z", paint: GOLD },
  { d: "M-32 6H32M-21 87H21", paint: "#FBF5E6", pen: 7 },
  { d: "M-26 95H26", paint: SHADE, pen: 9 },
  { d: "M0 15 19 37 0 59-19 37Z", paint: PLINTH, pen: 6 },
  { d: "M0 15 19 37 0 59-19 37Z", paint: PLINTH },
  ...eightLayers({ x: 0, y: 37, scale: 0.44, turn: 12 }),
];

/** The champion's cup. It takes whatever height the standings leave. */
export function Cup() {
  return (
    <div className={styles.cup}>
      <Layers layers={CUP} viewBox="-100 0 200 102" />
    </div>
  );
}
