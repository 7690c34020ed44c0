import { type Message, type MessageId, message, type Values } from "../../i18n";
import type { Card, RoomView } from "../../protocol.gen";
import { changedOptions, DEFAULT_HOUSE_RULES, type Option } from "../../room/table/options";

// What there is to say about a table, as data. Every line follows from its rules, so that none is false there.

export type TableRules = Pick<RoomView, "rules" | "house_rules" | "goal" | "turn_seconds" | "hints" | "controls">;

export const CLASSIC: TableRules = { rules: "wild8", house_rules: DEFAULT_HOUSE_RULES, goal: null, turn_seconds: 30 };

type TopicOf<Id> = Id extends `rules.topic.${infer Name}.title` ? Name : never;
type TopicName = TopicOf<MessageId>;

export type Topic = { title: Message; body: Message };
export type CardRule = { card: Card; effect: Message };

function valuesOf({ rules, house_rules: house, turn_seconds }: TableRules) {
  const stacks = house.stacking !== "off";
  const decisions = stacks || house.challenge || house.seven_zero;
  return {
    ...house,
    stacks,
    decisions,
    mayhem: rules === "mayhem",
    timed: turn_seconds !== null,
    seconds: turn_seconds ?? 0,
  };
}

/** The named topics, worded for a table. */
export function topics(table: TableRules, names: readonly (TopicName | false)[], more: Values = {}): Topic[] {
  const values = { ...valuesOf(table), anyTable: false, ...more };
  return names
    .filter((name) => name !== false)
    .map((name) => ({
      title: message(`rules.topic.${name}.title`),
      body: message(`rules.topic.${name}.body`, values),
    }));
}

/** The cards that Mayhem has and the ordinary deck lacks. */
export const MAYHEM_CARDS: readonly CardRule[] = [
  { card: "red-draw4", effect: message("rules.card.stacks", { count: 4 }) },
  { card: "blue-skip-all", effect: message("rules.card.skipAll") },
  { card: "green-discard-all", effect: message("rules.card.discardAll") },
  { card: "wild-reverse-draw4", effect: message("rules.card.reverseDraw4") },
  { card: "wild-draw6", effect: message("rules.card.wildStacks", { count: 6 }) },
  { card: "wild-draw10", effect: message("rules.card.wildStacks", { count: 10 }) },
  { card: "wild-roulette", effect: message("rules.card.roulette") },
];

export function specialCards(table: TableRules): CardRule[] {
  const values = valuesOf(table);
  const colored: CardRule[] = [
    { card: "blue-skip", effect: message("rules.card.skip") },
    { card: "green-reverse", effect: message("rules.card.reverse") },
    { card: "yellow-draw2", effect: message(values.stacks ? "rules.card.stacks" : "rules.card.draw2", { count: 2 }) },
  ];
  if (values.mayhem) return [...colored, ...MAYHEM_CARDS];
  const draw4 = message(values.stacks ? "rules.card.wildStacks" : "rules.card.draw4", { ...values, count: 4 });
  return [
    ...colored,
    { card: "wild", effect: message("rules.card.wild", values) },
    { card: "wild-draw4", effect: draw4 },
  ];
}

/** What an option's one line leaves out, if anything. */
export function finePrint(option: Option, table: TableRules): Message | null {
  switch (option) {
    case "stacking":
    case "challenge":
    case "seven_zero":
    case "jump_in":
    case "no_wild_finish":
      return message(`rules.option.${option}`, valuesOf(table));
    case "force_play":
      return valuesOf(table).stacks ? message("rules.option.force_play") : null;
    case "draw_until_playable":
    case "hand_size":
    case "auto_uno":
      return null;
  }
}

/** Three draw cards that may follow one another at this table. */
export function stackExample({ rules, house_rules: { stacking } }: TableRules): Card[] {
  if (rules === "mayhem") return ["green-draw2", "yellow-draw4", "wild-draw10"];
  if (stacking === "same") return ["green-draw2", "yellow-draw2", "red-draw2"];
  return stacking === "any"
    ? ["green-draw2", "wild-draw4", "red-draw2"]
    : ["green-draw2", "yellow-draw2", "wild-draw4"];
}

const ENTER = message("rules.keyName.enter");

const KEYS = {
  choose: ["←", "→"],
  choosePlayable: ["↑", "↓"],
  play: [ENTER],
  draw: ["D"],
  uno: ["U"],
  catch: ["C"],
  take: ["D"],
  challenge: ["B"],
  jump: ["J"],
  swap: ["←", "→", ENTER],
  color: ["1", "2", "3", "4"],
  hint: ["H"],
  pause: ["P"],
  cancel: [message("rules.keyName.escape")],
};

export type KeyRule = { does: Message; keys: (string | Message)[] };

export function keysAt(table: TableRules): KeyRule[] {
  const { auto_uno, stacks, challenge, jump_in, seven_zero } = valuesOf(table);
  const works: Partial<Record<keyof typeof KEYS, boolean>> = {
    uno: !auto_uno,
    catch: !auto_uno,
    take: stacks || challenge,
    challenge,
    jump: jump_in,
    swap: seven_zero,
    hint: !!table.hints,
    pause: !!table.controls,
  };
  return (Object.keys(KEYS) as (keyof typeof KEYS)[])
    .filter((name) => works[name] !== false)
    .map((name) => ({ does: message(`rules.key.${name}`, valuesOf(table)), keys: KEYS[name] }));
}

/** The parts of a room's rules sheet. */
export function guideTo(table: TableRules) {
  const { mayhem, stacks, timed, auto_uno, challenge } = valuesOf(table);
  return {
    mayhem: topics(table, [mayhem && "knockOut"]),
    options: changedOptions(table.house_rules),
    cards: specialCards(table),
    play: topics(table, [
      "drawing",
      !auto_uno && "uno",
      stacks ? "lastCard" : "noStacking",
      timed ? "clock" : "noClock",
      "droppingOut",
      "bots",
    ]),
    choices: topics(table, [!mayhem && !challenge && "noExcuse", "emptyRoom", "emptyDeck"]),
    keys: keysAt(table),
  };
}
