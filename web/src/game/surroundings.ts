import type { SoundName } from "../sound/voices";

export type Clock = {
  now(): number;
  /** Returns the function that cancels it. */
  after(ms: number, run: () => void): () => void;
};

/** All that the game knows of the world outside it. */
export type Surroundings = {
  clock: Clock;
  /** `heat`, from 0 to 1, is how hard a blow is. */
  playSound(name: SoundName, delayMs: number, heat?: number): void;
  /** False when the viewer asked for less motion. */
  allowsMotion(): boolean;
  /** True when nobody is looking. */
  isHidden(): boolean;
};
