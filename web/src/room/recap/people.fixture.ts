import type { RoomView, Scorecard, SeatView } from "../../protocol.gen";
import { DEFAULT_HOUSE_RULES } from "../table/options";

export const sitter = (name: string, author: string | null, more: Partial<SeatView> = {}): SeatView => ({
  ...{ name, author, kind: author ? "human" : "easy", connected: true, cards: 0, uno: "none", timeouts: 0 },
  ...{ folded: false, wins: 0, rematch: false, last_played: null, points: 0, knocked_out: false, timed: true },
  animal: "otter",
  ...more,
});

export const line = ({ name, author }: SeatView, place: number, more: Partial<Scorecard> = {}): Scorecard => ({
  ...{ name, author, place, cards_left: 3, folded: false, timeouts: 0, left: false },
  ...{ played: 0, drew: 0, wilds: 0, actions: 0, catches: 0, uno_calls: 0, most_cards: 7 },
  ...more,
});

export const room = (you: number | null, seats: SeatView[]): RoomView => ({
  ...{ code: "K7XQ2M", rules: "wild8", status: "finished", host: 0, turn_seconds: 30, round: null },
  ...{ house_rules: DEFAULT_HOUSE_RULES, goal: null, chat: "open", champion: null },
  ...{ paused: false, watchable: true, watchers: 0, requests: [] },
  you,
  seats,
});

export const [ann, bo, cy, panda] = [
  sitter("Ann", "aaaa"),
  sitter("Bo", "bbbb"),
  sitter("Cy", "cccc"),
  sitter("Panda", null),
];
