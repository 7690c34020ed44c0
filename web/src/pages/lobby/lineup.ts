import type { Opponent } from "../../protocol.gen";

export const PLAYER_COUNTS: readonly number[] = [2, 3, 4, 5, 6, 7, 8, 9, 10];

const LEVELS = ["medium", "easy", "hard"] as const;
export type Level = (typeof LEVELS)[number] | "mixed";

export const botsAmong = (opponents: readonly Opponent[]) => opponents.filter((kind) => kind !== "human");

/** The level that the bots share. With none, it is the one that the first would get. */
export function levelOf(opponents: readonly Opponent[]): Level {
  const [first = "medium", ...others] = botsAmong(opponents);
  return others.every((level) => level === first) ? first : "mixed";
}

/** Friends first, so that they sit together, and then the bots. */
export function lineup(seats: number, bots: number, level: Level): Opponent[] {
  return Array.from({ length: seats }, (_, index) => {
    const bot = index - (seats - bots);
    if (bot < 0) return "human";
    return level === "mixed" ? (LEVELS[bot % LEVELS.length] ?? "medium") : level;
  });
}
