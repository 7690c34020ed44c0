import type { Message } from "../i18n";
import type { Why } from "../net/api";
import type { Card, Command, GameEvent, PastChange, RoomView, Seat } from "../protocol.gen";
import type { Pupil } from "./advice";
import type { Picture } from "./picture";

/** What a page supplies to make the game its own. */
export type Style = {
  /** Asked for each frame, so it may follow the view that is on show. */
  pace(): Pace;
  narrator: Narrator;
  /** A first tap only raises a card, and a second plays it. A mouse or a key always plays at once. */
  confirmsTouch: boolean;
  /** Without one, nothing is pointed out. */
  pupil?: Pupil;
};

export type Pace = {
  /**
   * Whether the picture trails the server, a card at a time. If not, it shows each frame whole,
   * and these times only delay the flights, stamps and sounds.
   */
  trails: boolean;
  shuffleMs: number;
  /** Between two cards of a deal. */
  dealMs(seats: number): number;
  flightMs: number;
  /** Between two cards of a draw. */
  drawMs(count: number): number;
  /** How long a caption stays, if not until the next. */
  captionMs?: number;
};

export const BRISK: Pace = {
  trails: false,
  shuffleMs: 0,
  dealMs: (seats) => 70 / seats,
  flightMs: 250,
  drawMs: (count) => Math.min(130, 1500 / count),
};

/** How long a whole hand takes to cross the table. */
export const HAND_FLIGHT_MS = 600;

/** Between two cards of a Roulette: slow enough to hope at each, unless there are very many. */
export const rouletteMs = (count: number) => Math.min(340, 2800 / count);

/** What happened, and perhaps what to do about it. `alarm` marks bad news. */
export type Caption = { text: readonly Message[]; hint?: readonly Message[]; alarm?: boolean };

/** What a narrator has to say at one moment. */
export type Line = {
  /** Null takes the last caption away. */
  caption?: Caption | null;
  /** Sentences that stay in front of later captions for a while, since quick play would sweep them away unread. */
  lasting?: readonly Message[];
  notice?: Caption;
  /** One paragraph for the live region. */
  spoken?: readonly Message[];
  /** The least time before a trailing picture moves on, with or without motion. */
  readMs?: number;
};

export type EventOf<Type extends GameEvent["type"]> = Extract<GameEvent, { type: Type }>;

/** The frame being told. A deal that nobody has acted on has its `dealt` event even for someone who just came. */
export type Scene = {
  view: RoomView;
  /** The view of the frame before. */
  before: RoomView | null;
  events: readonly GameEvent[];
};

/** A scene at one of its beats. */
export type Moment = Scene & {
  /** As it was before this beat. */
  picture: Picture;
  /** The latest caption of this frame. */
  caption: Caption | null;
};

/** The game's answer to something that the viewer did. */
export type Remark =
  | { type: "refused"; attempt: Command["type"]; card?: Card; reason: Why }
  /** Another move is still on its way to the server. */
  | { type: "wait" }
  /** A jump-in, the viewer's or another's, made a race of this move, and it lost. */
  | { type: "beaten"; by: Seat }
  /** The press was meant for a table that a jump-in has just changed. */
  | { type: "interrupted"; by: Seat }
  | { type: "asking_color" }
  | { type: "uno_called" };

/** Puts a game into words. For each frame it is asked in this order, and it may remember what it was asked. */
export type Narrator = {
  /** Before any card moves. */
  opening?(moment: Moment): Line | null;
  /** As each card of a draw moves; `drawn` counts from 1. */
  drawing?(event: EventOf<"drew">, drawn: number, moment: Moment): Line | null;
  /** As a played card moves, after the last card of a draw or a deal, and at any other event. */
  event?(event: GameEvent, moment: Moment): Line | null;
  /** As the picture comes to agree with the view. */
  closing?(moment: Moment): Line | null;
  /** Changes that were never received, oldest first. Without this they are not fetched. */
  missed?(changes: readonly PastChange[], view: RoomView): Line | null;
  /** Its caption is shown as a notice. */
  remark(remark: Remark, view: RoomView): Line | null;
};
