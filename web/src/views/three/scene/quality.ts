/** `motionScale` is the share of full resolution used while cards move; a table at rest is always sharp. */
type Level = { shadows: boolean; motionScale: number };

const BEST: Level = { shadows: true, motionScale: 1 };
const LOWER: readonly Level[] = [
  { shadows: false, motionScale: 1 },
  { shadows: false, motionScale: 0.7 },
  { shadows: false, motionScale: 0.5 },
];

/** Above the 33 ms of a phone that saves power by halving its frame rate. */
const SLOW_FRAME_MS = 42;
const FRAMES_JUDGED = 5;

/** Steps down when most recent frames were slow. It never steps up, so the picture cannot flicker between levels. */
export class Quality {
  level = BEST;

  #lower = [...LOWER];
  #slow: boolean[] = [];

  record(frameMs: number): void {
    this.#slow = [...this.#slow, frameMs > SLOW_FRAME_MS].slice(-FRAMES_JUDGED);
    if (this.#slow.filter(Boolean).length < FRAMES_JUDGED - 1) return;
    this.level = this.#lower.shift() ?? this.level;
    this.#slow = [];
  }
}
