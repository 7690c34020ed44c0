import type { Connection } from "../../net/connection";
import type { Color, Command, ServerMessage } from "../../protocol.gen";
import { playSound } from "../../sound/sound";
import { playText, spokenText } from "../../text/table";
import type { HeldCard } from "./cards";
import { type Cue, FLIGHT_MS, playSounds } from "./cues";
import { emptyTable, isMyTurn, type Pending, receive, type TableState, withAnnouncement, withdraw } from "./state";
import { who } from "./story";

const REACTIONS_KEPT = 12;
const CUES_KEPT = 40;

function sound(cues: readonly Cue[]): void {
  for (const cue of cues) if (cue.type === "sound") playSound(cue.name, cue.at);
}

/** The table without a screen: messages in, commands out, and one state to draw. */
export class TableStore {
  #state = emptyTable;
  #listeners = new Set<() => void>();
  #lastId = 0;
  #send: Connection["send"];

  constructor(connection: Pick<Connection, "send" | "onMessage">) {
    this.#send = connection.send;
    connection.onMessage(this.#receive);
  }

  getState = (): TableState => this.#state;

  subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  /** Sends a command, and tells the player if it was refused. */
  ask = async (command: Command): Promise<boolean> => {
    const reply = await this.#send(command);
    if (!reply.ok) this.notify(reply.code === "stale_step" ? playText.tooLate : reply.message);
    return reply.ok;
  };

  play(held: HeldCard, color?: Color): void {
    const step = this.#openStep();
    if (step === undefined) return;
    sound(playSounds(held.card));
    void this.#move({ type: "play", step, card: held.card, color }, { step, play: { held, color } });
  }

  move(type: "draw" | "pass"): void {
    const step = this.#openStep();
    if (step !== undefined) void this.#move({ type, step }, { step });
  }

  notify(text: string): void {
    this.#set(withAnnouncement({ ...this.#state, notice: { id: this.#newId(), text } }, text, this.#newId()));
  }

  say = (text: string): void => this.#set(withAnnouncement(this.#state, text, this.#newId()));

  /** Called once a cue, reaction or notice has been shown. */
  dismiss = (id: number): void => {
    const { cues, reactions, notice } = this.#state;
    this.#set({
      ...this.#state,
      cues: cues.filter((cue) => cue.id !== id),
      reactions: reactions.filter((reaction) => reaction.id !== id),
      notice: notice?.id === id ? null : notice,
    });
  };

  #openStep() {
    return this.#state.pending ? undefined : this.#state.view?.round?.step;
  }

  async #move(command: Command, pending: Pending): Promise<void> {
    this.#set({ ...this.#state, pending, notice: null });
    await this.ask(command);
    // An accepted move was settled by the state that came before its `ok`.
    if (this.#state.pending === pending) this.#set(withdraw(this.#state));
  }

  #receive = (message: ServerMessage): void => {
    const before = this.#state;
    if (message.type === "state") {
      const next = receive(before, message, performance.now(), this.#newId);
      sound(next.cues);
      if (isMyTurn(next) && !isMyTurn(before)) playSound("turn", FLIGHT_MS);
      const running = next.view?.round?.number === before.view?.round?.number ? before.cues : [];
      const visible = [...running, ...next.cues.filter((cue) => cue.type !== "sound")];
      this.#set({ ...next, cues: visible.slice(-CUES_KEPT) });
    } else if (message.type === "reaction" && before.view) {
      const { seat, emoji } = message;
      playSound("pop");
      this.#set({
        ...before,
        reactions: [...before.reactions, { id: this.#newId(), seat, emoji }].slice(-REACTIONS_KEPT),
      });
      this.say(spokenText.reacted(who(before.view, seat), emoji));
    }
  };

  #newId = (): number => ++this.#lastId;

  #set(state: TableState): void {
    this.#state = state;
    for (const listener of this.#listeners) listener();
  }
}
