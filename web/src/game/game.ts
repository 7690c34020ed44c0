import { createStore } from "zustand/vanilla";
import { type Message, message } from "../i18n";
import type { Why } from "../net/api";
import type { Reply } from "../net/connection";
import type { Frame, Source } from "../net/source";
import type { Card, Command, GameEvent, RoomView } from "../protocol.gen";
import { type Lesson, lessonIn } from "./advice";
import { type Beat, planBeats } from "./beats";
import { Courier, isFollowedUp } from "./courier";
import { landingSounds, sound } from "./cues";
import { type Hint, spokenHint } from "./hint";
import { raceWinner, sinceLastMove, withChanges } from "./history";
import { type Decision, decide, type Intent } from "./intent";
import { type Interruption, interruptionIn, isStray } from "./interruption";
import { EMPTY_PICTURE, playHeld } from "./picture";
import { Presenter } from "./presenter";
import { type Access, IDLE, INITIAL_STATE, type Pending, type State, winningTotal } from "./state";
import type { Remark, Style } from "./style";
import type { Surroundings } from "./surroundings";
import { offers, type Table, tableOf } from "./table";
import { Timeline } from "./timeline";

/** A move that has waited this long for its answer is shown as unconfirmed. */
export const OVERDUE_MS = 600;

export type GameState = State & { table: Table | null };

/** The first frame has no events, but a deal that nobody has acted on yet is still worth showing. */
function eventsOf({ view: { round }, events }: Frame, before: RoomView | null): readonly GameEvent[] {
  if (events.length > 0 || round?.number === before?.round?.number) return events;
  const untouched = round?.turns === 0 && !round.result && !round.drawn;
  return untouched ? [{ type: "dealt", top: round.top, color: round.color, starter: round.turn }] : [];
}

const copiesHeld = (view: RoomView | null, card: Card) => view?.round?.hand.filter((held) => held === card).length ?? 0;

/** Whether the viewer's `card` was played. After a gap there is no event to say so, and hands may have moved too. */
function wasPlayed(card: Card, { view, events }: Frame, before: RoomView | null, gap: boolean): boolean {
  const { you } = view;
  if (events.some((event) => event.type === "played" && event.seat === you && event.card === card)) return true;
  if (!gap || you === null || view.seats[you]?.last_played !== card) return false;
  return before?.seats[you]?.last_played !== card || copiesHeld(view, card) < copiesHeld(before, card);
}

/** A table without a screen: frames and intents go in, and commands and one state to draw come out. */
export class Game {
  #store = createStore<GameState>(() => ({ ...INITIAL_STATE, table: null }));
  #state: Access = {
    get: this.#store.getState,
    set: (changes) => this.#store.setState((old) => ({ ...changes, table: tableOf({ ...old, ...changes }) })),
  };
  #source: Source;
  #style: Style;
  #world: Surroundings;
  #courier: Courier;
  #presenter: Presenter;
  #timeline: Timeline<Beat>;
  /** The picture that the timeline is heading for. */
  #planned = EMPTY_PICTURE;
  #version: number | null = null;
  #interruption: Interruption | null = null;

  getState = this.#store.getState;
  getInitialState = this.#store.getInitialState;
  subscribe = this.#store.subscribe;

  constructor(source: Source, style: Style, world: Surroundings) {
    this.#source = source;
    this.#style = style;
    this.#world = world;
    this.#courier = new Courier(source.send);
    this.#presenter = new Presenter(this.#state, style, world);
    this.#timeline = new Timeline(world.clock, (beats, skipped) => this.#presenter.showBeats(beats, skipped));
    source.onMessage((frame) => {
      if (frame.type === "state") this.#receive(frame);
      if (frame.type === "hint" && this.getState().hint === "asked") this.#showHint(frame);
    });
    source.onStatus((link) => this.#state.set({ link }));
  }

  act = (intent: Intent): void => {
    if (this.#interruption && isStray(intent, this.#interruption, this.#world.clock.now())) {
      this.#remark({ type: "interrupted", by: this.#interruption.by });
      return;
    }
    const round = this.getState().view?.round;
    const moving = intent.type === "pick" || intent.type === "draw";
    const stackIsUnseen = !!round?.stack && !this.getState().table?.caughtUp;
    // Someone who is ahead of the picture need not wait for it.
    if (moving && round && (offers(round, "play") || offers(round, "draw"))) this.#timeline.skip();
    const { table } = this.getState();
    // Nobody means to take a stack that they have not been shown, and might have answered.
    if (!table || (intent.type === "draw" && stackIsUnseen && table.playable.size > 0)) return;
    const { compose, move, call, remark, refused, hint } = decide(table, intent, this.#style.confirmsTouch);
    if (compose) this.#state.set({ compose, notice: null });
    if (refused !== undefined) this.#state.set({ refused: { id: refused } });
    if (remark) this.#remark(remark);
    if (move) void this.#move(table, move);
    if (call) void this.ask(call);
    if (hint === "ask") void this.#askHint();
    if (hint === "dismiss") this.#state.set({ hint: null });
  };

  /** Sends a command, and leaves any refusal to the caller. */
  send = async (command: Command): Promise<Reply> => {
    const lesson = lessonIn(command, this.getState().view);
    const reply = await this.#courier.deliver(command);
    if (lesson && reply.ok) this.#learn(lesson);
    return reply;
  };

  /** Sends a command, and tells the viewer if it is known to have failed. */
  ask = async (command: Command): Promise<Reply> => {
    const reply = await this.send(command);
    if (reply.ok && command.type === "call_uno") this.#remark({ type: "uno_called" });
    if (!reply.ok && reply.unanswered && !isFollowedUp(command)) this.notify(message("site.unconfirmed"));
    if (!reply.ok && !reply.unanswered) this.#refuse(command, reply.reason);
    return reply;
  };

  /** Shows a passing notice, and says it. */
  notify = (text: Message): void => {
    this.#presenter.showNotice({ text: [text] });
    this.say(text);
  };

  /** Says something through the live region only. */
  say = (text: Message): void => this.#presenter.say([text]);

  /** Drops whatever is still to be shown. Close the source too. */
  close(): void {
    this.#timeline.stop();
    this.#presenter.close();
  }

  #learn(learnt: Lesson): void {
    const { lessons } = this.getState();
    if (!lessons.includes(learnt)) return;
    this.#style.pupil?.learn(learnt);
    this.#state.set({ lessons: lessons.filter((lesson) => lesson !== learnt) });
  }

  /** A hint that does not come costs the player nothing, so they are told nothing, and may ask again. */
  async #askHint(): Promise<void> {
    const { hint } = this.getState();
    if (hint === "asked") return;
    if (hint) return this.#showHint(hint);
    this.#state.set({ hint: "asked" });
    const reply = await this.send({ type: "hint" });
    if (this.getState().hint !== "asked") return;
    this.#state.set({ hint: null });
    // This is how the server says that Hard would let a jump-in go by.
    const letsGo = !reply.ok && reply.code === "not_your_turn" && this.getState().table?.canJumpIn;
    if (letsGo) this.notify(message("coach.letGo"));
  }

  #showHint(hint: Hint): void {
    const { view, pending } = this.getState();
    if (!view || pending || hint.step !== view.round?.step) return;
    this.#state.set({ hint, notice: null });
    const first = this.getState().table?.advice;
    this.#presenter.say([...(first?.at === "uno" ? [first.text] : []), ...spokenHint(hint, view)]);
  }

  #remark(remark: Remark): void {
    const { view } = this.getState();
    const line = view && this.#style.narrator.remark(remark, view);
    if (line?.caption) this.#presenter.showNotice(line.caption);
    if (line?.spoken) this.#presenter.say(line.spoken);
    if (line && remark.type === "refused") this.#presenter.showCues([sound("refuse")]);
  }

  #refuse(command: Command, reason: Why): void {
    // The move was fine when it was made, and the table already shows the pause that overtook it.
    if (reason.key === "paused") return;
    const card = command.type === "play" ? command.card : undefined;
    this.#remark({ type: "refused", attempt: command.type, card, reason });
  }

  async #move({ view, canJumpIn }: Table, { command, play }: NonNullable<Decision["move"]>): Promise<void> {
    const pending: Pending = { step: view.round.step, play };
    const sentAt = this.#version ?? 0;
    // The answer must not queue behind a pause for reading.
    this.#timeline.skip();
    this.#state.set({ pending, overdue: false, compose: IDLE, hint: null, notice: null, lasting: [], returned: null });
    if (play) this.#presenter.showCues(landingSounds(play.piece.card, this.#style.pace()));
    const stillPending = () => this.getState().pending === pending;
    const cancel = this.#world.clock.after(OVERDUE_MS, () => stillPending() && this.#state.set({ overdue: true }));
    const reply = await this.send(command);
    cancel();
    if (!reply.ok && !reply.unanswered) {
      const by = reply.code === "stale_step" ? raceWinner(this.getState().history, sentAt, canJumpIn) : undefined;
      if (by === undefined || by === view.you) this.#refuse(command, reply.reason);
      else this.#remark({ type: "beaten", by });
    }
    // An accepted move was settled by the frame that came before its answer.
    if (stillPending()) this.#state.set({ pending: null, returned: play?.piece.id ?? null });
  }

  /** The decision is over, so the pending move was either made or is too late. True for a play that was made. */
  #settle({ play }: Pending, frame: Frame, gap: boolean): boolean {
    const { you } = frame.view;
    const made = !!play && wasPlayed(play.piece.card, frame, this.getState().view, gap);
    this.#timeline.skip();
    if (play && made && you !== null) this.#planned = playHeld(this.#planned, you, play.piece, play.color);
    this.#state.set({ pending: null, picture: this.#planned, returned: play && !made ? play.piece.id : null });
    return made;
  }

  #receive(frame: Frame): void {
    const { view, version } = frame;
    const { view: before, pending, compose, hint, history, sawEnding } = this.getState();
    const events = eventsOf(frame, before);
    const seen = this.#version;
    const lastUntold = frame.events.length > 0 ? version - 1 : version;
    const gap = seen === null ? events.length === 0 : lastUntold > seen;
    this.#version = version;
    const moved = view.round?.step !== before?.round?.step;
    const ownPlayShown = moved && pending !== null && this.#settle(pending, frame, gap);
    if (moved && compose.type !== "idle")
      this.#interruption = interruptionIn(events, view.you, this.#world.clock.now());
    this.#state.set({
      view,
      receivedAt: this.#world.clock.now(),
      // A half-made move belongs to one decision, so a timeout or another tab's move puts it back. So does a pause.
      compose: moved || view.paused ? IDLE : compose,
      // A catch changes a hand within a step.
      hint: moved || gap || !view.hints || events.some(({ type }) => type === "drew") ? null : hint,
      lessons: this.#style.pupil?.toLearn(view) ?? [],
      history: withChanges(history, [{ version, events: [...events] }], view),
      sawEnding: view.status === "finished" && (sawEnding || events.some(({ type }) => type === "ended")),
      winningTotal: winningTotal(view, before, this.getState().winningTotal),
    });

    const { narrator } = this.#style;
    const staging = { pace: this.#style.pace(), narrator, motion: this.#world.allowsMotion(), ownPlayShown };
    const beats = planBeats(this.#planned, { view, before, events }, staging);
    this.#planned = beats.at(-1)?.picture ?? this.#planned;
    if (!staging.pace.trails) this.#timeline.skip();
    this.#timeline.add(beats);
    if (this.#world.isHidden()) this.#timeline.skip();
    this.#courier.notice(view);
    if (gap && view.round && narrator.missed) void this.#catchUp(seen, lastUntold);
  }

  /** Fetches and tells the changes after `seen`, which is null for a page that has just opened. */
  async #catchUp(seen: number | null, upTo: number): Promise<void> {
    const changes = (await this.#source.history()).filter(({ version }) => version > (seen ?? -1) && version <= upTo);
    const { view, history, caption } = this.getState();
    if (!view || changes.length === 0) return;
    // What was stored replaces a deal that `eventsOf` made up under the same version.
    const kept = history.filter((entry) => changes.every(({ version }) => version !== entry.version));
    this.#state.set({ history: withChanges(kept, changes, view) });
    const line = this.#style.narrator.missed?.(seen === null ? sinceLastMove(changes, view) : changes, view);
    const overtaken = caption !== null && history.some(({ version }) => version > upTo);
    if (line) this.#presenter.showLine(overtaken ? { ...line, caption: undefined } : line);
  }
}
