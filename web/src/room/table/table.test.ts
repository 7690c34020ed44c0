import { describe, expect, test } from "vitest";
import { t } from "../../i18n";
import type { RoomView, SeatView } from "../../protocol.gen";
import { DEFAULT_HOUSE_RULES } from "./options";
import { PRESETS, type Preset, presetOf, withPreset } from "./presets";
import { changes, costsPoints, DEFAULT_SETUP, edited, type Setup, setupOf } from "./setup";
import { suggestedGoal, suggestedHandSize } from "./suggestions";
import { chips, promise, summary, tableNews } from "./wording";

const preset = (name: Preset, more: Partial<Setup> = {}): Setup => ({ ...withPreset(DEFAULT_SETUP, name), ...more });

const seat = (name: string, points: number): SeatView => ({
  name,
  author: name,
  kind: "human",
  connected: true,
  cards: 0,
  uno: "none",
  timeouts: 0,
  folded: false,
  wins: 0,
  rematch: false,
  last_played: null,
  points,
  knocked_out: false,
});

/** Ann's table between rounds, as Mia sees it. */
const room = (setup: Setup, points = 0, more: Partial<RoomView> = {}): RoomView => ({
  code: "K7XQ2M",
  status: "finished",
  you: 1,
  host: 0,
  seats: [seat("Ann", points), seat("Mia", 0)],
  round: null,
  champion: null,
  ...setup,
  ...more,
});

describe("presets", () => {
  test("each asks for what it promises, and no more", () => {
    const asked = (name: Preset) => changes(DEFAULT_SETUP, preset(name));
    const house = (options: object) => ({ ...DEFAULT_HOUSE_RULES, ...options });
    const drawing = { stacking: "rising", seven_zero: true, draw_until_playable: true };
    expect(asked("classic")).toEqual({});
    expect(asked("party")).toEqual({ house_rules: house({ ...drawing, jump_in: true }) });
    expect(asked("official")).toEqual({ house_rules: house({ challenge: true }), goal: 500 });
    expect(asked("little_ones")).toEqual({
      house_rules: house({ hand_size: 5, auto_uno: true }),
      turn_seconds: null,
      chat: "reactions",
    });
    expect(asked("mayhem")).toEqual({ rules: "mayhem", house_rules: house({ ...drawing, force_play: true }) });
  });

  test("none leaves anything behind in the next", () => {
    for (const first of PRESETS) {
      for (const second of PRESETS) {
        expect(withPreset(preset(first), second)).toEqual(preset(second));
        expect(presetOf(withPreset(preset(first), second))).toBe(second);
      }
    }
  });

  test("a clock and a chat mode that the host chose outlast a preset", () => {
    const quiet = preset("classic", { turn_seconds: 60, chat: "off" });
    expect(withPreset(quiet, "party")).toMatchObject({ turn_seconds: 60, chat: "off" });
  });

  test("so does a goal, through every preset that has none of its own", () => {
    for (const name of PRESETS) {
      const next = withPreset(preset("party", { goal: 300 }), name);
      expect([presetOf(next), next.goal]).toEqual([name, name === "official" ? 500 : 300]);
    }
    expect(t(promise(preset("classic", { goal: 300 })))).toBe("Match to 300.");
  });

  test("a table keeps a preset's name only while it keeps its promise", () => {
    expect(presetOf(preset("party", { goal: 300 }))).toBe("party");
    const smallHands = preset("party", { house_rules: { ...preset("party").house_rules, hand_size: 5 } });
    expect([presetOf(smallHands), t(promise(smallHands))]).toEqual(["party", expect.stringContaining("5 cards")]);
    expect(presetOf(preset("official", { goal: 300 }))).toBeUndefined();
    expect(presetOf(preset("little_ones", { chat: "open" }))).toBeUndefined();
    expect(t(promise(preset("official")))).toBe("Challenge a +4, and play a match to 500.");
    expect(t(promise(preset("official", { goal: 300 })))).toBe("Challenges and Match to 300.");
    expect(t(promise(preset("classic", { chat: "off" })))).toBe("No chat.");
  });
});

test("the suggested goal grows with the table, and outlasts a usual round of Mayhem", () => {
  const goals = (name: Preset) => [2, 4, 10].map((seats) => suggestedGoal(preset(name), seats));
  expect(goals("classic")).toEqual([100, 200, 750]);
  expect(goals("mayhem")).toEqual([500, 1000, 2500]);
});

test("smaller hands are suggested at large tables only", () => {
  expect([2, 6, 7, 10].map(suggestedHandSize)).toEqual([null, null, 5, 5]);
});

test("chips name what is not Classic, and Mayhem stands for its fixed options", () => {
  const worded = (setup: Setup) => chips(setup).map((chip) => t(chip));
  expect(worded(preset("classic", { turn_seconds: null }))).toEqual([]);
  expect(summary(preset("classic"))).toBeUndefined();
  expect(worded(preset("little_ones"))).toEqual(["5 cards", "Automatic UNO", "Reactions only"]);
  const mayhem = preset("mayhem", { goal: 1500 });
  expect(worded({ ...mayhem, house_rules: { ...mayhem.house_rules, jump_in: true } })).toEqual([
    "Mayhem",
    "Jump-in",
    "Match to 1,500",
  ]);
});

describe("changing the table", () => {
  const official = preset("official");

  test("a new game or goal costs the points of a match under way, and nothing else does", () => {
    expect(costsPoints(room(official, 80), { ...official, goal: 300 })).toBe(true);
    expect(costsPoints(room(official, 80), preset("mayhem", { goal: 500 }))).toBe(true);
    expect(costsPoints(room(official, 80), preset("party", { goal: 500, chat: "off" }))).toBe(false);
    expect(costsPoints(room(official, 0), preset("classic"))).toBe(false);
    expect(costsPoints(room(official, 520, { champion: 0 }), preset("classic"))).toBe(false);
  });

  test("a deal in the middle of editing leaves only the clock and the chat to save", () => {
    const view = room(official, 0, { status: "playing" });
    const setup = edited(view, changes(official, preset("little_ones")));
    expect(changes(setupOf(view), setup)).toEqual({ turn_seconds: null, chat: "reactions" });
  });

  test("everyone is told what changed", () => {
    const told = (next: Setup) => {
      const news = tableNews(room(official, 80), room(next));
      return news && t(news);
    };
    expect(told(official)).toBeNull();
    expect(told({ ...official, turn_seconds: 60 })).toBe("Ann changed the table: 60 seconds a turn.");
    expect(told(preset("classic"))).toBe("Ann changed the table: Classic rules and No points. The match is over.");
    expect(told({ ...official, goal: 300 })).toBe("Ann changed the table: Match to 300. Points start again from 0.");
  });
});
