import { type Message, message } from "../../i18n";
import type { RoomView } from "../../protocol.gen";
import { remembered } from "../../settings/remembered";

/** Weakest first. */
export const LEVELS = ["easy", "medium", "hard"] as const;
export type Level = (typeof LEVELS)[number];

export const levelName = (level: Level): Message => message("lobby.levelName", { level });

const WINS_TO_MOVE_UP = 3;
/** Far more than the home page can lead back to. */
const ROOMS_KEPT = 50;

export type Score = { won: number; played: number };

/** `counted` has the last round counted in each recent room, as "CODE.NUMBER", the latest first. */
export type BotRecord = Record<Level, Score> & { counted: readonly string[] };

function readScore(text: string | null): Score {
  const [, won = 0, played = 0] = /^(\d{1,6})-(\d{1,6})$/.exec(text ?? "")?.map(Number) ?? [];
  return won <= played ? { won, played } : { won: 0, played: 0 };
}

export function readRecord(text: string | null): BotRecord {
  const stored = new URLSearchParams(text ?? "");
  const score = (level: Level) => readScore(stored.get(level));
  return { easy: score("easy"), medium: score("medium"), hard: score("hard"), counted: stored.getAll("round") };
}

export function writeRecord(record: BotRecord): string {
  const scores = LEVELS.map((level) => [level, `${record[level].won}-${record[level].played}`]);
  return new URLSearchParams([...scores, ...record.counted.map((round) => ["round", round])]).toString();
}

/** This browser's rounds against each level of bot. */
export const botRecord = remembered("record", { read: readRecord, write: writeRecord });

/**
 * A round in which the viewer was the only person, once it is over for them: after a knock-out they may deal again
 * rather than watch it end. It goes by the strongest bot.
 */
export function resultOf({ round, seats, you }: RoomView): { level: Level; won: boolean } | null {
  if (you === null || !round) return null;
  const isOver = round.result ? round.result.reason !== "abandoned" : seats[you]?.knocked_out;
  const alone = (round.recap ?? seats).every(({ author }, seat) => (author !== null) === (seat === you));
  const changedHands = round.recap?.some(({ left }) => left) || seats.some(({ kept_for }) => kept_for !== undefined);
  const level = LEVELS.findLast((level) => seats.some(({ kind }) => kind === level));
  return isOver && alone && !changedHands && level ? { level, won: round.result?.winner === you } : null;
}

/** The same record, if the view's round does not count or has been counted. A tab that lags may show an older one. */
export function withRound(record: BotRecord, view: RoomView): BotRecord {
  const result = resultOf(view);
  const [room, number] = [`${view.code}.`, view.round?.number ?? 0];
  const latest = record.counted.find((round) => round.startsWith(room));
  if (!result || Number(latest?.slice(room.length)) >= number) return record;
  const { won, played } = record[result.level];
  return {
    ...record,
    [result.level]: { won: won + Number(result.won), played: played + 1 },
    counted: [room + number, ...record.counted.filter((round) => round !== latest)].slice(0, ROOMS_KEPT),
  };
}

export function countRound(view: RoomView): void {
  // Most frames change nothing, and storage blocks the page.
  const record = botRecord.getState();
  if (withRound(record, view) !== record) botRecord.update((stored) => withRound(stored, view));
}

export type Nudge = { beaten: Level; won: number; next: Level };

/** After a few wins at the highest level ever beaten, the one above it. */
export function nudgeFor(record: BotRecord): Nudge | null {
  const beaten = LEVELS.findLast((level) => record[level].won > 0);
  const next = beaten && LEVELS[LEVELS.indexOf(beaten) + 1];
  return beaten && next && record[beaten].won >= WINS_TO_MOVE_UP ? { beaten, won: record[beaten].won, next } : null;
}
