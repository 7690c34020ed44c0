import { COLORS, isWild, parseCard } from "../cards/card";
import { type Message, message } from "../i18n";
import type { Card, Color, Command, RoomView, Seat } from "../protocol.gen";
import { type Hint, whyMessage } from "./hint";
import type { Table } from "./table";

/** What a first game points out, each until the player has done it once. */
export const LESSONS = ["play", "draw", "uno"] as const;
export type Lesson = (typeof LESSONS)[number];

/** Remembers what a player has yet to learn. */
export type Pupil = { toLearn(view: RoomView): readonly Lesson[]; learn(lesson: Lesson): void };

/** Something that can be pressed. */
export type Target = "draw" | "pass" | "challenge" | "uno" | `card-${number}` | `seat-${Seat}` | `color-${Color}`;

/** What to press, and why. */
export type Advice = {
  kind: Lesson | "hint";
  at: Target;
  text: Message;
  /** The piece that a hint lifts. */
  lifts?: number;
  /** The top card and the one that goes on it, which say the same in pictures. */
  pair?: readonly [Card, Card];
};

/** A table before any advice is laid over it. */
export type Position = Omit<Table, "advice" | "raised">;

function pointAt(move: Command, { picture, playable, compose }: Position): Pick<Advice, "at" | "lifts"> | null {
  if (move.type === "name_color") return { at: `color-${move.color}` };
  if (move.type === "play") {
    const twins = picture.hand.filter(({ id, card }) => card === move.card && playable.has(id));
    const piece = compose.type === "idle" ? twins[0] : twins.find(({ id }) => id === compose.id);
    if (!piece) return null;
    return { at: compose.type === "color" && move.color ? `color-${move.color}` : `card-${piece.id}`, lifts: piece.id };
  }
  if (compose.type !== "idle") return null;
  if (move.type === "swap") return { at: `seat-${move.seat}` };
  return move.type === "draw" || move.type === "pass" || move.type === "challenge" ? { at: move.type } : null;
}

function unoAdvice(kind: Advice["kind"], { picture, canCallUno, compose }: Position, plays: boolean): Advice | null {
  const count = picture.hand.length;
  const isDue = canCallUno && compose.type === "idle" && (count === 1 || plays);
  return isDue ? { kind, at: "uno", text: message("coach.lesson.uno", { count }) } : null;
}

/** A hint gives way while the player has another card in mind. Following it never gets them caught. */
function hintAdvice({ move, reason }: Hint, table: Position): Advice | null {
  const pointed = pointAt(move, table);
  const uno = unoAdvice("hint", table, move.type === "play");
  return uno ?? (pointed && { kind: "hint", text: whyMessage(reason, table.view), ...pointed });
}

/** The plainest match there is: by colour, else by symbol, else a wild. */
function playLesson({ picture, playable, view: { round } }: Position): Advice | null {
  const fits = picture.hand.filter(({ id }) => playable.has(id));
  const piece =
    fits.find(({ card }) => parseCard(card).color === round.color) ?? fits.find(({ card }) => !isWild(card)) ?? fits[0];
  if (!piece) return null;
  const text = message("coach.lesson.play", { wild: isWild(piece.card) });
  return { kind: "play", at: `card-${piece.id}`, text, pair: [round.top, piece.card] };
}

/** The rest of a play that has been begun: the second tap, or the hand's longest colour. */
function finishLesson({ picture, compose }: Position): Advice | null {
  if (compose.type === "raised") return { kind: "play", at: `card-${compose.id}`, text: message("hud.tapAgain") };
  if (compose.type !== "color" || compose.id === null) return null;
  const held = (color: Color) => picture.hand.filter(({ card }) => parseCard(card).color === color).length;
  const color = COLORS.reduce((longest, color) => (held(color) > held(longest) ? color : longest));
  return { kind: "play", at: `color-${color}`, text: message("hud.pickColor") };
}

function lessonAdvice(lessons: readonly Lesson[], table: Position): Advice | null {
  const { playable, compose, view } = table;
  if (compose.type !== "idle") return lessons.includes("play") ? finishLesson(table) : null;
  const uno = lessons.includes("uno") && unoAdvice("uno", table, playable.size > 0);
  if (uno) return uno;
  if (!table.myTurn || view.round.stack > 0) return null;
  if (playable.size > 0) return lessons.includes("play") ? playLesson(table) : null;
  if (!table.canDraw || !lessons.includes("draw")) return null;
  return { kind: "draw", at: "draw", text: message("coach.lesson.draw") };
}

export function adviceFor(table: Position, hint: Hint | null, lessons: readonly Lesson[]): Advice | null {
  if (table.view.paused || table.view.round.result) return null;
  return (hint && hintAdvice(hint, table)) ?? lessonAdvice(lessons, table);
}

/** What a player shows that they know by sending this. Taking a stack is not what the lesson on drawing teaches. */
export function lessonIn({ type }: Command, view: RoomView | null): Lesson | null {
  if (type === "call_uno") return "uno";
  return type === "play" || (type === "draw" && !view?.round?.stack) ? type : null;
}
