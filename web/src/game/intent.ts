import { needsColor } from "../cards/card";
import type { Color, Command, Reason, Seat } from "../protocol.gen";
import { type Compose, IDLE, type Pending } from "./state";
import type { Remark } from "./style";
import type { Table } from "./table";

/** What the viewer wants, as a view or a key reports it. */
export type Intent =
  | { type: "pick"; id: number; touch: boolean }
  | { type: "name_color"; color: Color }
  | { type: "put_down" }
  | { type: "draw" }
  | { type: "keep" }
  | { type: "challenge" }
  | { type: "swap"; seat: Seat }
  | { type: "call_uno" }
  | { type: "catch_uno"; seat: Seat }
  | { type: "hint" }
  | { type: "pause" }
  | { type: "resume" }
  | { type: "deal_again" };

/** What comes of an intent: any of these, or nothing. A `move` uses up the decision, and a `call` does not. */
export type Decision = {
  compose?: Compose;
  move?: { command: Command; play?: Pending["play"] };
  call?: Command;
  remark?: Remark;
  hint?: "ask" | "dismiss";
  /** The piece that cannot be played. */
  refused?: number;
};

function whyNot({ view: { round, you, paused } }: Table, attempt: "play" | "draw"): Reason {
  if (paused) return { key: "paused" };
  return (round.turn === you && round.refusals?.[attempt]) || { key: "not_your_turn" };
}

function play({ picture, view }: Table, id: number, color?: Color): Decision {
  const piece = picture.hand.find((held) => held.id === id);
  if (!piece) return {};
  const command: Command = { type: "play", step: view.round.step, card: piece.card, ...(color && { color }) };
  return { move: { command, play: { piece, color } } };
}

function pick(table: Table, id: number, needsRaising: boolean): Decision {
  const card = table.picture.hand.find((held) => held.id === id)?.card;
  if (!card) return {};
  // Until the server answers, nobody knows whether this card can be played.
  if (table.sending) return { remark: { type: "wait" } };
  if (!table.playable.has(id)) {
    const remark: Remark = { type: "refused", attempt: "play", card, reason: whyNot(table, "play") };
    return { compose: IDLE, refused: id, remark };
  }
  if (needsColor(card)) return { compose: { type: "color", id }, remark: { type: "asking_color" } };
  return needsRaising && table.raised !== id ? { compose: { type: "raised", id } } : play(table, id);
}

function nameColor(table: Table, color: Color): Decision {
  const { compose, view } = table;
  if (compose.type !== "color") return {};
  if (compose.id !== null) return play(table, compose.id, color);
  return { move: { command: { type: "name_color", step: view.round.step, color } } };
}

export function decide(table: Table, intent: Intent, confirmsTouch: boolean): Decision {
  const { round, you, seats, paused, controls, rules } = table.view;
  if (you === null || round.result) return {};
  if (intent.type === "pause") return !paused && controls && rules !== "no_mercy" ? { call: intent } : {};
  if (intent.type === "resume") return paused && controls ? { call: intent } : {};
  if (intent.type === "deal_again") return controls?.deal_again ? { call: { ...intent, round: round.number } } : {};
  if (seats[you]?.knocked_out) return {};
  switch (intent.type) {
    case "pick":
      // A jump-in is a race, with no time for a second tap.
      return pick(table, intent.id, intent.touch && confirmsTouch && !table.canJumpIn);
    case "name_color":
      return nameColor(table, intent.color);
    case "put_down":
      if (table.compose.type === "idle") return table.advice?.kind === "hint" ? { hint: "dismiss" } : {};
      return table.canPutDown ? { compose: IDLE } : {};
    case "hint":
      return table.canAskHint ? { compose: IDLE, hint: "ask" } : {};
    case "draw":
      if (table.canDraw) return { move: { command: { type: "draw", step: round.step } } };
      return table.sending ? {} : { remark: { type: "refused", attempt: "draw", reason: whyNot(table, "draw") } };
    case "keep":
      return table.canKeep ? { move: { command: { type: "pass", step: round.step } } } : {};
    case "challenge":
      return table.challenge ? { move: { command: { type: "challenge", step: round.step } } } : {};
    case "swap":
      return table.swapTargets.includes(intent.seat) ? { move: { command: { ...intent, step: round.step } } } : {};
    case "call_uno":
      if (table.canCallUno) return { call: intent };
      if (seats[you]?.uno === "called") return {};
      return { remark: { type: "refused", attempt: "call_uno", reason: { key: paused ? "paused" : "cannot_call" } } };
    case "catch_uno":
      return table.catchable.includes(intent.seat) ? { call: intent } : {};
  }
}
