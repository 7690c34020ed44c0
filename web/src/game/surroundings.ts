import type { SoundName } from "../sound/voices";

export type Clock = {
  now(): number;
  /** Returns the function that cancels it. */
  after(ms: number, run: () => void): () => void;
};

/** All that the game knows of the world outside it. */
export type Surroundings = {
  clock: Clock;
  playSound(name: SoundName, delayMs: number): void;
  /** False when the viewer asked for less motion. */
  allowsMotion(): boolean;
  /** True when nobody is looking. */
  isHidden(): boolean;
};
