import { playerAt } from "../../game/story";
import { type Message, message } from "../../i18n";
import type { ChatMode, RoomView } from "../../protocol.gen";
import { changedOptions, isFixed, optionLabel } from "./options";
import { type Preset, presetOf, withPreset } from "./presets";
import { cappedChat, changes, costsPoints, DEFAULT_SETUP, type Setup, setupOf } from "./setup";

export const presetName = (preset: Preset): Message => message(`table.preset.${preset}.name`);

export const clockLabel = (seconds: number | null): Message =>
  seconds === null ? message("table.label.noClock") : message("table.label.clock", { seconds });

const goalLabel = (goal: number | null): Message =>
  goal === null ? message("table.label.noGoal") : message("table.label.goal", { goal });

const chatLabel = (chat: ChatMode): Message => message("table.label.chat", { chat });

/** Mayhem stands for the options that it fixes. */
function ruleLabels({ rules, house_rules }: Setup): Message[] {
  const chosen = changedOptions(house_rules).filter((option) => !isFixed(rules, option));
  const options = chosen.map((option) => optionLabel(option, house_rules));
  return rules === "mayhem" ? [presetName("mayhem"), ...options] : options;
}

/** All that sets this table apart from a Classic one on the same server, whatever its clock. */
export function chips(setup: Setup, cap: ChatMode = "open"): Message[] {
  return [
    ...ruleLabels(setup),
    ...(setup.goal === null ? [] : [goalLabel(setup.goal)]),
    ...(cappedChat(setup.chat, cap) === cap ? [] : [chatLabel(setup.chat)]),
  ];
}

/** The one chip that stands for them all where there is no room. */
export function summary(setup: Setup, cap: ChatMode = "open"): Message | undefined {
  const preset = presetOf(setup, cap);
  if (preset && preset !== "classic") return presetName(preset);
  if (ruleLabels(setup).length > 0) return message("table.label.houseRules");
  return setup.goal === null ? chips(setup, cap)[0] : message("table.label.shortGoal", { goal: setup.goal });
}

/** One line under the presets: the chosen one's promise or, once it has been customised, what was chosen. */
export function promise(setup: Setup, cap: ChatMode = "open"): Message {
  const preset = presetOf(setup, cap);
  const labels = chips(setup, cap);
  const asItComes = preset && labels.length === chips(withPreset(DEFAULT_SETUP, preset), cap).length;
  return asItComes ? message(`table.preset.${preset}.promise`, { cap }) : message("table.customised", { labels });
}

/** What to tell everyone when the host has changed the table between these views. */
export function tableNews(before: RoomView, view: RoomView): Message | null {
  const setup = setupOf(view);
  const { house_rules, goal, turn_seconds, chat } = changes(setupOf(before), setup);
  const rules = ruleLabels(setup);
  const changed = [
    ...(house_rules === undefined ? [] : rules.length > 0 ? rules : [message("table.label.classic")]),
    ...(goal === undefined ? [] : [goalLabel(goal)]),
    ...(turn_seconds === undefined ? [] : [clockLabel(turn_seconds)]),
    ...(chat === undefined ? [] : [chatLabel(chat)]),
    ...(view.watchable === before.watchable ? [] : [message("table.label.watchable", { watchable: view.watchable })]),
  ];
  if (changed.length === 0) return null;
  const fate = setup.goal === null ? "ended" : "restarted";
  const match = costsPoints(before, setup) ? fate : "kept";
  return message("table.changed", { who: playerAt(view, view.host), changed, match });
}
