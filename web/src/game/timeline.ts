import type { Clock } from "./surroundings";

/** However much arrives at once, the last of it is on show within this time. */
export const LONGEST_LAG_MS = 4000;

/** Shows beats one after another by the clock, never by frames: a slow device skips, it does not lag. */
export class Timeline<Beat extends { holdMs: number }> {
  #clock: Clock;
  #show: (beats: Beat[], skipped: boolean) => void;
  #queue: { beat: Beat; at: number }[] = [];
  /** When the last beat has had its time. */
  #freeAt = 0;
  #cancel: (() => void) | undefined;

  /** `show` gets every beat once and in order, several together when they fall due together. */
  constructor(clock: Clock, show: (beats: Beat[], skipped: boolean) => void) {
    this.#clock = clock;
    this.#show = show;
  }

  add(beats: readonly Beat[]): void {
    const now = this.#clock.now();
    let at = Math.max(now, this.#freeAt);
    for (const beat of beats) {
      this.#queue.push({ beat, at });
      at += beat.holdMs;
    }
    const lag = (this.#queue.at(-1)?.at ?? now) - now;
    const squeeze = (time: number) => (lag > LONGEST_LAG_MS ? now + ((time - now) * LONGEST_LAG_MS) / lag : time);
    for (const entry of this.#queue) entry.at = squeeze(entry.at);
    this.#freeAt = squeeze(at);
    this.#showUntil(now);
  }

  skip(): void {
    this.#freeAt = 0;
    this.#showUntil(Number.POSITIVE_INFINITY);
  }

  stop(): void {
    this.#queue = [];
    this.#cancel?.();
  }

  #showUntil(time: number): void {
    this.#cancel?.();
    const due = this.#queue.filter(({ at }) => at <= time).map(({ beat }) => beat);
    this.#queue = this.#queue.slice(due.length);
    const next = this.#queue[0];
    if (next) {
      this.#cancel = this.#clock.after(next.at - time, () => this.#showUntil(Math.max(next.at, this.#clock.now())));
    }
    if (due.length > 0) this.#show(due, time === Number.POSITIVE_INFINITY);
  }
}
