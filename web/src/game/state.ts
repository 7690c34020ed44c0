import type { Message } from "../i18n";
import type { LinkStatus } from "../net/connection";
import type { Color, RoomView, Step } from "../protocol.gen";
import type { Lesson } from "./advice";
import type { Cue } from "./cues";
import type { Hint } from "./hint";
import type { Entry } from "./history";
import { EMPTY_PICTURE, type Picture, type Piece } from "./picture";
import type { Caption } from "./style";

/** The move being composed. `id` names a piece of the hand, and is null for the colour that a Roulette asks for. */
export type Compose = { type: "idle" } | { type: "raised"; id: number } | { type: "color"; id: number | null };

export const IDLE: Compose = { type: "idle" };

/** A move that was sent and not yet answered. A play is shown as if it had been accepted. */
export type Pending = { step: Step; play?: { piece: Piece; color?: Color } };

export type Paragraph = { id: number; text: readonly Message[] };

export type ShownCue = Exclude<Cue, { type: "sound" }> & { id: number };

export type State = {
  /** The server's latest word, which input is judged by. */
  view: RoomView | null;
  /** When `view` came; the times left in it count from here. */
  receivedAt: number;
  link: LinkStatus;
  /** As far as the server has confirmed it and the timeline has shown it. */
  picture: Picture;
  compose: Compose;
  pending: Pending | null;
  /** The pending move has gone unanswered for long enough to say so. */
  overdue: boolean;
  /** The piece that came back from the pile, its play having failed. */
  returned: number | null;
  /** A new object each time that a card is refused. */
  refused: { id: number } | null;
  /** For the present decision only. */
  hint: Hint | "asked" | null;
  /** What the viewer has yet to learn. */
  lessons: readonly Lesson[];
  caption: Caption | null;
  lasting: readonly Message[];
  /** A passing remark to this viewer alone, such as why a card was refused. */
  notice: (Caption & { id: number }) | null;
  spoken: readonly Paragraph[];
  cues: readonly ShownCue[];
  /** Oldest first. */
  history: readonly Entry[];
  /** True once the round was seen to end, as opposed to found finished. */
  sawEnding: boolean;
  /** The points that won the match, which leave the view if the champion does. 0 if they were never seen. */
  winningTotal: number;
};

export const INITIAL_STATE: State = {
  view: null,
  receivedAt: 0,
  link: "connecting",
  picture: EMPTY_PICTURE,
  compose: IDLE,
  pending: null,
  overdue: false,
  returned: null,
  refused: null,
  hint: null,
  lessons: [],
  caption: null,
  lasting: [],
  notice: null,
  spoken: [],
  cues: [],
  history: [],
  sawEnding: false,
  winningTotal: 0,
};

export function winningTotal({ champion, seats, round }: RoomView, before: RoomView | null, known: number): number {
  if (champion === null) return 0;
  return Math.max(round?.number === before?.round?.number ? known : 0, seats[champion]?.points ?? 0);
}

/** How the parts of a game reach its state. */
export type Access = { get(): State; set(changes: Partial<State>): void };
