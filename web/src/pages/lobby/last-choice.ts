import type { HouseRules } from "../../protocol.gen";
import { HAND_SIZES, inForce, OPTIONS, type Option, STACKINGS } from "../../room/table/options";
import { CHAT_MODES, CLOCKS, DEFAULT_SETUP, GOALS, type Setup } from "../../room/table/setup";
import { remembered } from "../../settings/remembered";
import { PLAYER_COUNTS } from "./lineup";

/** Who sits where is not kept: "Play with friends" must not open on a table of bots. */
type LastChoice = { players: number; setup: Setup };

const valuesOf = (option: Option): readonly HouseRules[Option][] =>
  option === "stacking" ? STACKINGS : option === "hand_size" ? HAND_SIZES : [false, true];

/** Whatever is missing, or is not among the values that the form offers, takes its default. */
export function readChoice(text: string | null): LastChoice {
  const stored = new URLSearchParams(text ?? "");
  function pick<Value>(key: string, values: readonly Value[], otherwise: Value): Value {
    const value = values.find((candidate) => String(candidate) === stored.get(key));
    return value === undefined ? otherwise : value;
  }
  const rules = pick("rules", ["wild8", "mayhem"] as const, DEFAULT_SETUP.rules);
  const house = OPTIONS.reduce(
    (chosen, option) => Object.assign(chosen, { [option]: pick(option, valuesOf(option), chosen[option]) }),
    { ...DEFAULT_SETUP.house_rules },
  );
  return {
    players: pick("players", PLAYER_COUNTS, 2),
    setup: {
      rules,
      house_rules: inForce(rules, house),
      goal: pick("goal", GOALS, DEFAULT_SETUP.goal),
      turn_seconds: pick("turn_seconds", CLOCKS, DEFAULT_SETUP.turn_seconds),
      chat: pick("chat", CHAT_MODES, DEFAULT_SETUP.chat),
    },
  };
}

export function writeChoice({ players, setup: { house_rules, ...setup } }: LastChoice): string {
  const fields = Object.entries({ players, ...setup, ...house_rules });
  return new URLSearchParams(fields.map(([key, value]) => [key, String(value)])).toString();
}

export const lastChoice = remembered("table", { read: readChoice, write: writeChoice });
