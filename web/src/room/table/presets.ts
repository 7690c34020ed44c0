import type { ChatMode } from "../../protocol.gen";
import { DEFAULT_HOUSE_RULES, inForce } from "./options";
import written from "./presets.json";
import { cappedChat, DEFAULT_SETUP, type Setup, sameHouseRules } from "./setup";

export const PRESETS = ["classic", "party", "official", "little_ones", "mayhem"] as const;
export type Preset = (typeof PRESETS)[number];

/** An entry of presets.json, which Wild8 Bot reads too, with its other options at their defaults. */
function complete(entry: { house_rules: object }): Partial<Setup> {
  return { ...entry, house_rules: { ...DEFAULT_HOUSE_RULES, ...entry.house_rules } };
}

/** What a table must have to go by each name. Party played to a goal, or with smaller hands, is still Party. */
const PROMISES: Record<Preset, Partial<Setup>> = {
  classic: complete(written.classic),
  party: complete(written.party),
  official: complete(written.official),
  little_ones: complete(written.little_ones),
  mayhem: { rules: "mayhem" },
};

/** The preset that this setup is, if any. */
export function presetOf(setup: Setup, cap: ChatMode = "open"): Preset | undefined {
  return PRESETS.find((preset) => {
    const promised = { ...setup, rules: DEFAULT_SETUP.rules, ...PROMISES[preset] };
    const { hand_size } = preset === "party" ? setup.house_rules : promised.house_rules;
    const plainFields = ["rules", "goal", "turn_seconds"] as const;
    return (
      plainFields.every((field) => promised[field] === setup[field]) &&
      cappedChat(promised.chat, cap) === cappedChat(setup.chat, cap) &&
      sameHouseRules({ ...promised.house_rules, hand_size }, setup.house_rules)
    );
  });
}

/** A preset replaces the rules. A goal, a clock and a chat mode stay, unless the last preset had set them. */
export function withPreset(setup: Setup, preset: Preset, cap: ChatMode = "open"): Setup {
  const last = presetOf(setup, cap);
  const { turn_seconds, chat } = last === "little_ones" ? DEFAULT_SETUP : setup;
  const { goal } = last === "official" ? DEFAULT_SETUP : setup;
  const next = { ...DEFAULT_SETUP, goal, turn_seconds, chat, ...PROMISES[preset] };
  return { ...next, house_rules: inForce(next.rules, next.house_rules) };
}
