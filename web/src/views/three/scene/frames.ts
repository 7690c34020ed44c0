import { Quality } from "./quality";

/** Draws frames while something moves, and none otherwise. */
export class Frames {
  readonly quality = new Quality();

  #draw: (now: number) => boolean;
  #request: number | null = null;
  #wanted = false;
  #drawnAt: number | null = null;

  /** `draw` returns whether another frame is needed. */
  constructor(draw: (now: number) => boolean) {
    this.#draw = draw;
  }

  request(): void {
    this.#wanted = true;
    this.#request ??= requestAnimationFrame(this.#tick);
  }

  stop(): void {
    if (this.#request !== null) cancelAnimationFrame(this.#request);
  }

  /** A frame's cost shows only when the next could start, so the last frame is followed by a tick that draws nothing. */
  #tick = (): void => {
    const now = performance.now();
    if (this.#drawnAt !== null) this.quality.record(now - this.#drawnAt);
    this.#drawnAt = this.#wanted ? now : null;
    this.#request = this.#wanted ? requestAnimationFrame(this.#tick) : null;
    if (this.#wanted) this.#wanted = this.#draw(now);
  };
}
