import type { Surroundings } from "../game/surroundings";
import { playSound } from "../sound/sound";

/** A game's surroundings on a real page. Its clock is that of `performance.now()`. */
export const browser: Surroundings = {
  clock: {
    now: () => performance.now(),
    after(ms, run) {
      const timer = setTimeout(run, ms);
      return () => clearTimeout(timer);
    },
  },
  playSound,
  allowsMotion: () => !matchMedia("(prefers-reduced-motion: reduce)").matches,
  isHidden: () => document.visibilityState === "hidden",
};

/** False when the player asked for less motion, or when nobody is looking. */
export const shouldAnimate = (): boolean => !browser.isHidden() && browser.allowsMotion();
