import type { Card, GameEvent, Seat } from "../protocol.gen";
import { type Cue, cuesOf, flight, landingSounds, sound, stamp } from "./cues";
import { expressionCues } from "./expressions";
import { giverOf, handBefore, handovers } from "./hands";
import { momentOf } from "./moments";
import {
  type DealtView,
  discardUnder,
  drawOne,
  EMPTY_PICTURE,
  gather,
  isDealt,
  moveCounts,
  type Picture,
  playHeld,
  playHidden,
  receiveHand,
  reshuffle,
  settle,
  turnUp,
} from "./picture";
import {
  type Caption,
  type EventOf,
  HAND_FLIGHT_MS,
  type Line,
  type Moment,
  type Narrator,
  type Pace,
  rouletteMs,
  type Scene,
} from "./style";

/** More events than this at once are a catch-up, of which only the end is worth acting out. */
const ACTED_EVENTS = 8;

/** One 0 can bring a call from every seat, and is still one move. */
const actedAfter = (later: readonly GameEvent[]) => later.filter(({ type }) => !type.startsWith("uno_")).length;

/** One thing to see: at most one card travels. The next beat is due `holdMs` later. */
export type Beat = { picture: Picture; holdMs: number; cues: Cue[]; line: Line | null };

type Staging = {
  pace: Pace;
  narrator: Narrator;
  /** Without motion, only the pauses for reading remain. */
  motion: boolean;
  /** The viewer's play in this frame is in the picture already. */
  ownPlayShown: boolean;
};

/** The beats that lead from `picture` to the scene's view. The last one always agrees with the view. */
export const planBeats = (picture: Picture, scene: Scene, staging: Staging): Beat[] =>
  new Plan(picture, scene, staging).write();

class Plan {
  #beats: Beat[] = [];
  #picture: Picture;
  #caption: Caption | null = null;
  /** How far into the frame this beat comes, when the picture does not wait for it. */
  #delayMs = 0;
  /** How far into the frame its latest big moment comes. */
  #momentMs = 0;
  #acting = true;
  #scene: Scene;
  #staging: Staging;

  constructor(picture: Picture, scene: Scene, staging: Staging) {
    this.#picture = picture;
    this.#scene = scene;
    this.#staging = { ...staging };
  }

  write(): Beat[] {
    const { view, events } = this.#scene;
    const { narrator } = this.#staging;
    const { turn, round, nextId } = this.#picture;
    const newRound = isDealt(view) && view.round.number !== round;
    const opening = narrator.opening?.(this.#moment());
    this.#add(newRound ? gather(this.#picture, view) : this.#picture, 0, [], opening);

    for (const [index, event] of events.entries()) {
      const later = events.slice(index + 1);
      this.#acting = actedAfter(later) < ACTED_EVENTS;
      const cues = cuesOf(event, events.slice(0, index), view);
      const faces = expressionCues(event, view);
      if (faces.length > 0) this.#add(this.#picture, 0, faces);
      this.#celebrate(event, index);
      // In a round that was not seen to start, there are no cards for an event to move.
      if (isDealt(view) && newRound === (event.type === "dealt")) this.#follow(event, later, view, cues);
      else this.#tell(event, this.#picture, 0, cues);
    }

    const last = isDealt(view) ? settle(this.#picture, view) : { ...EMPTY_PICTURE, nextId };
    const resumed = events.some(({ type }) => type === "resumed");
    const turnCame = view.you !== null && last.turn === view.you && (newRound || turn !== view.you || resumed);
    this.#add(last, 0, turnCame ? [sound("turn")] : [], narrator.closing?.(this.#moment()));
    return this.#beats;
  }

  /** A moment comes when the cards that make it have landed, and never before an earlier one. */
  #celebrate(event: GameEvent, index: number): void {
    const moment = momentOf(this.#scene.events, index, this.#scene.view);
    if (!moment) return;
    const { pace, ownPlayShown } = this.#staging;
    // The viewer's own card set off on the tap.
    const flightMs = event.type === "played" ? pace.flightMs / (ownPlayShown ? 2 : 1) : 0;
    const dealMs = event.type === "drew" && event.reason === "roulette" ? event.count * rouletteMs(event.count) : 0;
    this.#momentMs = Math.max(this.#momentMs, this.#delayMs + flightMs + dealMs);
    this.#add(this.#picture, 0, [{ type: "moment", moment, delayMs: this.#momentMs - this.#delayMs }]);
  }

  #follow(event: GameEvent, later: readonly GameEvent[], view: DealtView, cues: Cue[]): void {
    const picture = this.#picture;
    if (event.type === "dealt") this.#deal(event, view);
    else if (event.type === "played") this.#play(event);
    else if (event.type === "drew") this.#draw(event);
    else if (event.type === "reshuffled") this.#tell(event, reshuffle(picture, this.#refilledDeck(view)), 0, cues);
    else if (event.type === "stacked") this.#tell(event, { ...picture, stack: event.stack }, 0, cues);
    else if (event.type === "reversed") this.#tell(event, { ...picture, direction: event.direction }, 0, cues);
    else if (event.type === "color_named") this.#tell(event, { ...picture, color: event.color }, 0, cues);
    else if (event.type === "discarded_all") this.#discardAll(event);
    else if (event.type === "knocked_out") this.#knockOut(event, cues);
    else if (event.type === "swapped" || event.type === "hands_passed") this.#moveHands(event, later, view, cues);
    else this.#tell(event, picture, 0, cues);
  }

  #deal(event: EventOf<"dealt">, { seats, round, you }: DealtView): void {
    const { pace } = this.#staging;
    this.#add(this.#picture, pace.shuffleMs, [sound("shuffle")]);
    const laps = Math.max(...seats.map(({ cards }) => cards));
    for (let lap = 0; lap < laps; lap++) {
      for (const [seat, { cards }] of seats.entries()) {
        if (lap < cards) this.#give(seat, seat === you ? round.hand[lap] : undefined, pace.dealMs(seats.length));
      }
    }
    this.#tell(event, turnUp(this.#picture, event.top, event.color), pace.flightMs, [sound("play")]);
  }

  #play(event: EventOf<"played">): void {
    const { seat, card, color } = event;
    const { pace, ownPlayShown } = this.#staging;
    const own = seat === this.#scene.view.you;
    if (own && ownPlayShown) {
      this.#staging.ownPlayShown = false;
      this.#tell(event, this.#picture, pace.trails ? pace.flightMs : 0, []);
      return;
    }
    const held = own ? this.#picture.hand.findLast((piece) => piece.card === card) : undefined;
    const picture = held
      ? playHeld(this.#picture, seat, held, color)
      : playHidden(this.#picture, seat, card, color, this.#delayMs);
    this.#tell(event, picture, pace.flightMs, landingSounds(card, pace));
  }

  #draw(event: EventOf<"drew">): void {
    const { seat, count, reason, cards } = event;
    const { pace, narrator, motion } = this.#staging;
    if (reason === "stack") this.#picture = { ...this.#picture, stack: 0 };
    const solo = this.#scene.view.rules === "no_mercy";
    const stamped = reason === "penalty" || reason === "failed_challenge" || (reason === "stack" && !solo);
    if (stamped && count > 0) this.#add(this.#picture, 0, [stamp(seat, "penalty", count)]);
    const heldBefore = this.#picture.counts[seat] ?? 0;
    const gapMs = reason === "roulette" ? rouletteMs(count) : pace.drawMs(count);
    for (let drawn = 1; drawn <= count; drawn++) {
      const line = narrator.drawing?.(event, drawn, this.#moment());
      this.#give(seat, cards?.[drawn - 1], gapMs, [sound("draw")], line);
    }
    const { color } = this.#picture;
    const suspense: Cue[] =
      reason === "roulette" && color && motion ? [{ type: "suspense", seat, color, heldBefore, delayMs: 0 }] : [];
    this.#tell(event, this.#picture, pace.trails ? pace.flightMs : 0, suspense);
  }

  #knockOut(event: EventOf<"knocked_out">, cues: Cue[]): void {
    const seen = event.seat === this.#scene.view.you && this.#staging.motion;
    const lost: Cue[] = seen ? [{ type: "lost_hand", hand: this.#picture.hand, delayMs: 0 }] : [];
    this.#tell(event, this.#picture, 0, [...cues, ...lost]);
  }

  #discardAll(event: EventOf<"discarded_all">): void {
    const { seat, color, count } = event;
    const own = seat === this.#scene.view.you;
    const cues: Cue[] = own ? [] : [{ type: "discard", seat, count, delayMs: 0 }];
    const picture = discardUnder(this.#picture, seat, count, own ? color : null);
    this.#tell(event, picture, this.#staging.pace.flightMs, [...cues, sound("shuffle")]);
  }

  #moveHands(event: GameEvent, later: readonly GameEvent[], { round, you }: DealtView, cues: Cue[]): void {
    const moved = handovers(event);
    const { counts } = this.#picture;
    const flights = moved.map((move): Cue => ({ type: "hand", ...move, count: counts[move.from] ?? 0, delayMs: 0 }));
    const giver = giverOf(you, event);
    let picture = moveCounts(this.#picture, moved);
    if (giver !== undefined) picture = receiveHand(picture, handBefore(later, round.hand, you), giver, this.#delayMs);
    this.#tell(event, picture, HAND_FLIGHT_MS, [...flights, ...cues]);
  }

  /** The viewer's own cards fly as themselves, in the hand. */
  #give(seat: Seat, card: Card | undefined, ms: number, cues: Cue[] = [], line?: Line | null): void {
    this.#add(drawOne(this.#picture, seat, card, this.#delayMs), ms, card ? cues : [...cues, flight(seat)], line);
  }

  /** The size of the deck after a reshuffle, before the draw that called for it. */
  #refilledDeck({ round }: DealtView): number {
    return this.#scene.events.reduce((sum, event) => sum + (event.type === "drew" ? event.count : 0), round.deck);
  }

  #moment(): Moment {
    return { ...this.#scene, picture: this.#picture, caption: this.#caption };
  }

  #tell(event: GameEvent, picture: Picture, travelMs: number, cues: Cue[]): void {
    this.#add(picture, travelMs, cues, this.#staging.narrator.event?.(event, this.#moment()));
  }

  #add(picture: Picture, travelMs: number, cues: Cue[], line: Line | null = null): void {
    const { pace, motion } = this.#staging;
    const ms = this.#acting ? travelMs : 0;
    this.#beats.push({
      picture,
      holdMs: pace.trails ? Math.max(motion ? ms : 0, line?.readMs ?? 0) : 0,
      cues: this.#acting ? cues.map((cue) => ({ ...cue, delayMs: cue.delayMs + this.#delayMs })) : [],
      line,
    });
    this.#picture = picture;
    this.#caption = line?.caption ?? this.#caption;
    if (!pace.trails) this.#delayMs += ms;
  }
}
