import { GOALS, type Setup } from "./setup";

/** From this many seats, a round with full hands drags. */
const LARGE_TABLE = 7;
const SMALL_HAND = 5;

/** Roughly what one losing hand gives the winner, among Medium bots. */
function handWorth({ rules, house_rules }: Setup): number {
  if (rules === "mayhem") return 200;
  return house_rules.draw_until_playable ? 60 : 48;
}

/**
 * A goal that lasts a few rounds. That is about three wins in a duel; at a larger table, where wins are shared out,
 * it takes as long for anyone to get two.
 */
export function suggestedGoal(setup: Setup, seats: number): number {
  const points = handWorth(setup) * (seats - 1) * (seats === 2 ? 2.5 : 1.5);
  const distance = (goal: number) => Math.abs(Math.log(goal / points));
  return GOALS.reduce((best, goal) => (distance(goal) < distance(best) ? goal : best));
}

/** The smaller hand that a large table is the better for. */
export const suggestedHandSize = (seats: number): number | null => (seats >= LARGE_TABLE ? SMALL_HAND : null);
