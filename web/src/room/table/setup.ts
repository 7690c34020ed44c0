import type { ChatMode, HouseRules, RoomView, TableRules } from "../../protocol.gen";
import { DEFAULT_HOUSE_RULES, OPTIONS } from "./options";

/** All that a host chooses but the seats, under the names that the server takes. `house_rules` are as in force. */
export type Setup = {
  rules: TableRules;
  house_rules: HouseRules;
  goal: number | null;
  turn_seconds: number | null;
  chat: ChatMode;
};

export const DEFAULT_SETUP: Setup = {
  rules: "wild8",
  house_rules: DEFAULT_HOUSE_RULES,
  goal: null,
  turn_seconds: 30,
  chat: "open",
};

export const CLOCKS: readonly (number | null)[] = [30, 60, null];
export const CHAT_MODES: readonly ChatMode[] = ["open", "reactions", "off"];
export const GOALS: readonly number[] = [100, 150, 200, 300, 400, 500, 750, 1000, 1500, 2000, 2500, 3000, 5000];

/** The mode in force on a server that allows at most `cap`. */
export const cappedChat = (chat: ChatMode, cap: ChatMode): ChatMode => (chat === "off" || cap === "open" ? chat : cap);

export function setupOf({ rules, house_rules, goal, turn_seconds, chat }: RoomView): Setup {
  return { rules: rules === "mayhem" ? "mayhem" : "wild8", house_rules, goal, turn_seconds, chat };
}

export const sameHouseRules = (a: HouseRules, b: HouseRules): boolean =>
  OPTIONS.every((option) => a[option] === b[option]);

/** The fields to send to get from one setup to the other. */
export function changes(from: Setup, to: Setup): Partial<Setup> {
  const newGame = from.rules !== to.rules;
  return {
    ...(newGame && { rules: to.rules }),
    // A change of game alone would reset the options.
    ...((newGame || !sameHouseRules(from.house_rules, to.house_rules)) && { house_rules: to.house_rules }),
    ...(from.goal !== to.goal && { goal: to.goal }),
    ...(from.turn_seconds !== to.turn_seconds && { turn_seconds: to.turn_seconds }),
    ...(from.chat !== to.chat && { chat: to.chat }),
  };
}

/** The table as the host's unsaved `edits` would leave it. In a round only the clock and the chat can change. */
export function edited(view: RoomView, edits: Partial<Setup>): Setup {
  const now = setupOf(view);
  const wanted = { ...now, ...edits };
  return view.status === "playing" ? { ...now, turn_seconds: wanted.turn_seconds, chat: wanted.chat } : wanted;
}

/** Whether changing to `next` would wipe the points of a match that is still being played for. */
export function costsPoints(view: RoomView, next: Setup): boolean {
  const underWay = view.champion === null && view.seats.some(({ points }) => points > 0);
  return underWay && (next.rules !== view.rules || next.goal !== view.goal);
}
