import type { BigMoment } from "./moments";
import type { Clock } from "./surroundings";

/** A moment has the table to itself for this long. Each is one flash, so this keeps well under three a second. */
const MOMENT_GAP_MS = 700;

/** These come with every few cards, and are old news as soon as somebody moves again. */
const EVERYDAY: readonly BigMoment["kind"][] = ["slam", "wash", "skip", "again", "reverse"];

const isEveryday = ({ kind }: BigMoment) => EVERYDAY.includes(kind);

/** A slow device runs its timers late, and should still have its moments. A tab that was frozen should not. */
const STALE_MS = 2500;

/** How long a moment waits for others. After that it is left to its stamp and the story. */
const patienceMs = (moment: BigMoment) => (isEveryday(moment) ? 500 : 1000);

/** Lets moments on one at a time, in the order that they fall due, and drops those that would make a storm. */
export class Director {
  #clock: Clock;
  #show: (moment: BigMoment) => void;
  #waiting: { moment: BigMoment; dueAt: number }[] = [];
  #freeAt = 0;
  #cancel: (() => void) | undefined;

  constructor(clock: Clock, show: (moment: BigMoment) => void) {
    this.#clock = clock;
    this.#show = show;
  }

  add(moment: BigMoment, delayMs: number): void {
    const entry = { moment, dueAt: this.#clock.now() + delayMs };
    this.#waiting = [...this.#waiting, entry].sort((a, b) => a.dueAt - b.dueAt);
    this.#run();
  }

  /** Somebody has moved. */
  moveOn(): void {
    this.#waiting = this.#waiting.filter(({ moment }) => !isEveryday(moment));
  }

  clear(): void {
    this.#waiting = [];
  }

  #run(): void {
    this.#cancel?.();
    const now = this.#clock.now();
    this.#waiting = this.#waiting.filter(
      ({ moment, dueAt }) => this.#freeAt <= dueAt + patienceMs(moment) && now <= dueAt + STALE_MS,
    );
    const [next] = this.#waiting;
    if (!next) return;
    const waitMs = Math.max(this.#freeAt, next.dueAt) - now;
    if (waitMs > 0) {
      this.#cancel = this.#clock.after(waitMs, () => this.#run());
      return;
    }
    this.#waiting.shift();
    this.#freeAt = now + MOMENT_GAP_MS;
    this.#show(next.moment);
    this.#run();
  }
}
