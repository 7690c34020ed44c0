import { isWild } from "../../cards/card";
import type { Announcement } from "../../controls/LiveRegion";
import { shouldAnimate } from "../../controls/motion";
import type { Connection } from "../../net/connection";
import { connectToRoom } from "../../net/source";
import type { Color, Command, GameEvent } from "../../protocol.gen";
import { playSound } from "../../sound/sound";
import { noMercyText as text } from "../../text/no-mercy";
import { type Beat, Storyteller, withoutFlight } from "./beats";
import { canPlay, type Message, offers, whyNot } from "./messages";
import { EMPTY_TABLE, type GameView, type Picture, type Piece, youPlay } from "./picture";
import { Playback } from "./playback";
import { findOrDealRoom, forgetRoom } from "./room";

const MESSAGE_MS = 4500;
const SPOKEN_KEPT = 8;

/** All that the page draws. */
export type Snapshot = {
  picture: Picture;
  /** The server's latest word, which input is judged by. */
  view: GameView | null;
  /** Whether the picture has reached `view`. */
  caughtUp: boolean;
  /** A move is on its way to the server. */
  sending: boolean;
  /** The wild that waits for its colour. */
  choosing: Piece | null;
  /** A new object each time that a card is refused. */
  refused: { id: number } | null;
  message: Message | null;
  spoken: readonly Announcement[];
  reconnecting: boolean;
  /** Why no game could be opened. */
  failure: string | null;
};

/** One player's game: it takes their actions to the server, and the server's answers to the table. */
export class Game {
  snapshot: Snapshot = {
    picture: EMPTY_TABLE,
    view: null,
    caughtUp: true,
    sending: false,
    choosing: null,
    refused: null,
    message: null,
    spoken: [],
    reconnecting: false,
    failure: null,
  };

  #storyteller = new Storyteller();
  #playback = new Playback<Beat>((beats) => this.#show(beats));
  #connection: Connection | null = null;
  #listeners = new Set<() => void>();
  /** The picture as the server has confirmed it. */
  #shown = EMPTY_TABLE;
  /** A play that is shown before the server has answered. */
  #hoped: { id: number; color: Color } | null = null;
  /** Counts openings and closings, so that a slow opening can tell that it is no longer wanted. */
  #visit = 0;
  #messageTimer: ReturnType<typeof setTimeout> | undefined;

  subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  async open(): Promise<void> {
    this.close();
    const visit = this.#visit;
    this.#update({ failure: null, reconnecting: false, view: null });
    const room = await findOrDealRoom();
    if (visit !== this.#visit) return;
    if (!room.ok) return this.#update({ failure: room.message });
    this.#storyteller.forget();
    this.#connection = connectToRoom(room.value);
    this.#connection.onMessage((message) => {
      if (message.type !== "state" || !message.view.round) return;
      this.#receive({ ...message.view, round: message.view.round }, message.events);
    });
    this.#connection.onStatus((status) => {
      if (status === "left" || status === "blocked" || status === "removed" || status === "gone") {
        forgetRoom();
        void this.open();
      } else {
        this.#update({ reconnecting: status === "reconnecting" });
      }
    });
  }

  close(): void {
    this.#visit += 1;
    this.#connection?.close();
    this.#playback.stop();
    clearTimeout(this.#messageTimer);
  }

  /** The player picked a card of their hand. */
  choose(id: number): void {
    const round = this.#myMove();
    const piece = this.#shown.hand.find((held) => held.id === id);
    if (!round || !piece) return;
    if (!canPlay(round, piece.card)) {
      this.#refuse(round.drawn ? { text: text.nameColor } : whyNot(round, piece.card));
      this.#update({ refused: { id }, ...(!round.drawn && { choosing: null }) });
    } else if (isWild(piece.card)) {
      this.#display({ text: text.nameColor });
      this.#update({ choosing: piece });
    } else {
      void this.#send({ type: "play", step: round.step, card: piece.card }, { id, color: round.color });
    }
  }

  pickColor(color: Color): void {
    const { choosing, view } = this.snapshot;
    if (!choosing || !view) return;
    void this.#send({ type: "play", step: view.round.step, card: choosing.card, color }, { id: choosing.id, color });
  }

  /** A wild that was drawn must be played, so its picker stays. */
  cancel(): void {
    if (this.snapshot.choosing && !this.snapshot.view?.round.drawn) this.#update({ choosing: null, message: null });
  }

  draw(): void {
    const round = this.#myMove();
    if (!round) return;
    if (offers(round, "draw")) void this.#send({ type: "draw", step: round.step });
    else this.#refuse({ text: round.drawn ? text.nameColor : text.playInstead });
  }

  async sayUno(): Promise<void> {
    const { view } = this.snapshot;
    if (!view || view.round.result || view.seats[view.you]?.uno === "called") return;
    if (!offers(view.round, "call_uno")) return this.#refuse({ text: text.unoTooSoon });
    const reply = await this.#connection?.send({ type: "call_uno" });
    if (reply?.ok) {
      playSound("uno");
      this.#tell({ text: text.unoCalled });
    } else if (reply?.code === "offline") {
      this.#refuse({ text: reply.message });
    }
  }

  playAgain(): void {
    if (!this.snapshot.sending) void this.#send({ type: "rematch" });
  }

  /** The round, if the player may move in it now. While the picture is behind, acting only brings it up to date. */
  #myMove(): GameView["round"] | null {
    const { view, sending } = this.snapshot;
    if (!view || sending || !(offers(view.round, "play") || offers(view.round, "draw"))) return null;
    if (this.#playback.caughtUp) return view.round;
    this.#playback.skip();
    return null;
  }

  async #send(command: Command, hoped: { id: number; color: Color } | null = null): Promise<void> {
    this.#hoped = hoped;
    // The answer must not queue behind the last pause, or the card would come back for a moment.
    this.#playback.skip();
    this.#update({ sending: true, choosing: null });
    const reply = await this.#connection?.send(command);
    this.#hoped = null;
    this.#update({ sending: false });
    // A stale step means that another tab moved first, and its move is on show already.
    if (reply && !reply.ok && reply.code !== "stale_step") this.#refuse({ text: reply.message, alarm: true });
  }

  #receive(view: GameView, events: readonly GameEvent[]): void {
    const moved = view.round.step !== this.snapshot.view?.round.step;
    const beats = this.#storyteller.tell(view, events, this.#hoped?.id);
    this.snapshot = { ...this.snapshot, view, ...(moved && { choosing: null }) };
    this.#playback.add(shouldAnimate() ? beats : beats.map(withoutFlight));
    if (document.hidden) this.#playback.skip();
    this.#update({});
  }

  #show(beats: readonly Beat[]): void {
    for (const { picture, sound, spoken, message } of beats) {
      if (picture.round === 0) this.#display(null);
      this.#shown = picture;
      if (spoken) this.#speak(spoken);
      if (message) this.#display(message);
      if (sound && !document.hidden) playSound(sound);
    }
    this.#update({});
  }

  #refuse(message: Message): void {
    playSound("refuse");
    this.#tell(message);
  }

  #tell(message: Message): void {
    this.#speak([[message.text, message.hint].filter(Boolean).join(" ")]);
    this.#display(message);
    this.#update({});
  }

  #display(message: Message | null): void {
    this.snapshot = { ...this.snapshot, message };
    clearTimeout(this.#messageTimer);
    this.#messageTimer = setTimeout(() => this.#update({ message: null }), MESSAGE_MS);
  }

  #speak(lines: readonly string[]): void {
    const { spoken } = this.snapshot;
    const first = (spoken.at(-1)?.id ?? 0) + 1;
    const added = lines.map((line, index) => ({ id: first + index, text: line }));
    this.snapshot = { ...this.snapshot, spoken: [...spoken, ...added].slice(-SPOKEN_KEPT) };
  }

  #update(changes: Partial<Snapshot>): void {
    const picture = this.#hoped ? youPlay(this.#shown, this.#hoped.id, this.#hoped.color) : this.#shown;
    const next = { ...this.snapshot, ...changes, picture, caughtUp: this.#playback.caughtUp };
    const round = next.view?.round;
    if (round?.drawn && offers(round, "play") && next.caughtUp && !next.sending) {
      next.choosing = picture.hand.findLast(({ card }) => card === round.drawn) ?? null;
    }
    this.snapshot = next;
    for (const listener of this.#listeners) listener();
  }
}
