import { type Message, message } from "../../i18n";
import type { Card, HouseRules, RuleSetName, Stacking } from "../../protocol.gen";

export type Option = keyof HouseRules;

export const DEFAULT_HOUSE_RULES: HouseRules = {
  stacking: "off",
  challenge: false,
  seven_zero: false,
  jump_in: false,
  draw_until_playable: false,
  force_play: false,
  no_wild_finish: false,
  hand_size: 7,
  auto_uno: false,
};

/** In the order that they are shown. */
export const OPTIONS = Object.keys(DEFAULT_HOUSE_RULES) as readonly Option[];

export const STACKINGS: readonly Stacking[] = ["off", "same", "rising", "any"];
export const HAND_SIZES: readonly number[] = [3, 4, 5, 6, 7];

export const OPTION_PICTURES: Record<Option, readonly Card[]> = {
  stacking: ["red-draw2", "blue-draw2", "wild-draw4"],
  challenge: ["green-5", "wild-draw4"],
  seven_zero: ["blue-7", "yellow-0"],
  jump_in: ["red-5", "red-5"],
  draw_until_playable: ["yellow-3", "blue-9", "green-6"],
  force_play: ["green-2", "green-8"],
  no_wild_finish: ["wild", "red-skip"],
  hand_size: ["red-3", "yellow-5", "blue-7"],
  auto_uno: ["yellow-1"],
};

const MAYHEM_FIXES: Partial<HouseRules> = {
  stacking: "rising",
  challenge: false,
  seven_zero: true,
  draw_until_playable: true,
  force_play: true,
  no_wild_finish: false,
};

/** Whether the game leaves the host no say in this option. */
export const isFixed = (rules: RuleSetName, option: Option): boolean => rules === "mayhem" && option in MAYHEM_FIXES;

/** What a table of this game plays by when the host asks for `chosen`. */
export const inForce = (rules: RuleSetName, chosen: HouseRules): HouseRules =>
  rules === "mayhem" ? { ...chosen, ...MAYHEM_FIXES } : chosen;

/** The options that are not at their defaults, Mayhem's fixed ones included. */
export const changedOptions = (house: HouseRules): Option[] =>
  OPTIONS.filter((option) => house[option] !== DEFAULT_HOUSE_RULES[option]);

/** "Stacking", "Cards dealt": the option, whatever it is set to. */
export const optionName = (option: Option): Message => message(`table.option.${option}.name`);

/** "Rising stacks", "5 cards": an option that is not at its default, as it is set. */
export function optionLabel(option: Option, { stacking, hand_size }: HouseRules): Message {
  if (option === "stacking") return message("table.label.stacking", { stacking });
  return option === "hand_size" ? message("table.label.handSize", { hand_size }) : optionName(option);
}

/** One line on what the option does: stacking and the hand size as they are set, a switch when it is on. */
export const optionHelp = (option: Option, { stacking, hand_size }: HouseRules): Message =>
  message(`table.option.${option}.help`, { stacking, hand_size });
