import { COLORS, PALETTE } from "../../cards/card";
import { eightLayers, type Layer } from "../../cards/drawing";
import { SHAPES } from "../../cards/glyphs";
import { Layers } from "../../cards/Layers";
import { Face } from "../../faces/Face";
import type { Animal } from "../../protocol.gen";
import styles from "./portrait.module.css";

const [GOLD, SHADE, IVORY, PLINTH, OUTLINE] = ["#FFD95E", "#D9A032", "#FBF5E6", "#231F3A", "#5A3D0C"];

const SPARKS = [
  { x: 6, y: 52, turn: -20, scale: 0.5 },
  { x: 14, y: 23, turn: -12, scale: 0.66 },
  { x: 86, y: 23, turn: 12, scale: 0.66 },
  { x: 94, y: 52, turn: 20, scale: 0.5 },
];
const SPARKLE = COLORS.map((color, index) => ({ d: SHAPES[color], paint: PALETTE[color].base, at: SPARKS[index] }));

const POINTS = "M-17 9-21-9-9-1 0-14 9-1 21-9 17 9Q0 5-17 9Z";
const CROWN: Layer[] = [
  { d: POINTS, paint: OUTLINE, pen: 4.6 },
  { d: POINTS, paint: GOLD, pen: 2.2 },
  { d: POINTS, paint: GOLD },
  { d: "M-16.5 7.6Q0 3.6 16.5 7.6", paint: SHADE, pen: 3.6 },
  { d: "M-21-9h0M0-14h0M21-9h0", paint: IVORY, pen: 5.4 },
  { d: "M0-6 3-2 0 2-3-2Z", paint: PALETTE.red.base },
].map((layer) => ({ ...layer, at: { x: 47, y: 15, turn: -7, scale: 0.9 } }));

const [HANDLES, STEM, BOWL] = [
  "M-28 16H-43C-43 36-36 46-22 49M28 16H43C43 36 36 46 22 49",
  "M-6 62H6Q6 78 17 83H-17Q-6 78-6 62Z",
  "M-31 6H31V30C31 54 16 68 0 68S-31 54-31 30Z",
];
const CUP: Layer[] = [
  { d: `${HANDLES}M-32 6H32M-21 87H21M-26 95H26`, paint: OUTLINE, pen: 13 },
  { d: STEM + BOWL, paint: OUTLINE, pen: 6 },
  { d: HANDLES, paint: SHADE, pen: 6 },
  { d: STEM, paint: SHADE },
  { d: BOWL, paint: GOLD },
  { d: "M-32 6H32M-21 87H21", paint: IVORY, pen: 7 },
  { d: "M-26 95H26", paint: SHADE, pen: 8 },
  { d: "M0 15 19 37 0 59-19 37Z", paint: PLINTH, pen: 6 },
  { d: "M0 15 19 37 0 59-19 37Z", paint: PLINTH },
  ...eightLayers({ x: 0, y: 37, scale: 0.44, turn: 12 }),
];

type Props = { animal: Animal; crowned: boolean; champion: boolean };

/** A winner's face in a burst of light, as large a square as its container holds. A champion has the cup. */
export function Portrait({ animal, crowned, champion }: Props) {
  return (
    <div className={styles.portrait} data-part="portrait">
      <div className={styles.face}>
        <Face animal={animal} expression="grin" className="size-full" />
      </div>
      <Layers layers={crowned ? [...SPARKLE, ...CROWN] : SPARKLE} viewBox="0 0 100 100" className={styles.regalia} />
      {champion && <Layers layers={CUP} viewBox="-52 -2 104 104" className={styles.cup} />}
    </div>
  );
}
