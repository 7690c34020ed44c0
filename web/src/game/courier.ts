import type { Reply } from "../net/connection";
import type { Source } from "../net/source";
import type { Command, RoomView } from "../protocol.gen";

/**
 * For a command that does no harm when it arrives twice: whether a view shows that it has yet to act.
 * Null for one that must not be repeated.
 */
function outstanding(command: Command): ((view: RoomView) => boolean) | null {
  switch (command.type) {
    case "play":
    case "draw":
    case "pass":
    case "challenge":
    case "swap":
    case "name_color":
      return ({ round }) => round?.step === command.step;
    case "call_uno":
      return ({ round }) => !!round?.moves.some((move) => move.type === "call_uno");
    case "catch_uno":
      return ({ round }) => !!round?.moves.some((move) => move.type === "catch_uno" && move.seat === command.seat);
    case "rematch":
      return ({ status, seats, you }) => status === "finished" && you !== null && !seats[you]?.rematch;
    case "leave":
    case "set_table":
      return () => true;
    case "start":
      return ({ controls }) => !!(command.drop_open ? controls?.drop_open : controls?.start);
    case "rename":
      return ({ seats, you }) => you !== null && seats[you]?.name !== command.name;
    case "set_animal":
      return ({ seats, you }) => you !== null && seats[you]?.animal !== command.animal;
    case "pause":
      return ({ status, paused }) => status === "playing" && !paused;
    case "resume":
      return ({ paused }) => paused;
    case "set_timed":
      return ({ seats }) => seats[command.seat]?.timed === !command.timed;
    case "give_seat":
      return ({ controls }) =>
        !!controls?.give_seat.some(({ author, seats }) => author === command.author && seats.includes(command.seat));
    case "turn_away":
      return ({ requests }) => requests.some(({ author }) => author === command.author);
    case "deal_again":
      return ({ status, round }) => status === "playing" && round?.number === command.round;
    case "ask_seat":
    case "set_seat":
    case "add_seat":
    case "drop_seat":
    case "chat":
    case "ask_bot":
    case "react":
    case "hint":
    case "ping":
      return null;
  }
}

/** Whether the courier finds out by itself what became of this command after a drop. */
export const isFollowedUp = (command: Command) => outstanding(command) !== null;

/** Gets each command to the server once, through double taps and dropped sockets. */
export class Courier {
  #send: Source["send"];
  #underWay = new Map<string, { command: Command; reply: Promise<Reply> }>();
  #awaitingView: ((view: RoomView) => void)[] = [];

  constructor(send: Source["send"]) {
    this.#send = send;
  }

  /** The same command again, before the first is answered, shares its answer. */
  deliver(command: Command): Promise<Reply> {
    // On, off and on again must end on, so a setting is never taken for a double tap.
    if (["set_table", "set_timed", "set_animal"].includes(command.type)) return this.#insist(command);
    const key = JSON.stringify(command);
    const reply = this.#underWay.get(key)?.reply ?? this.#insist(command).finally(() => this.#underWay.delete(key));
    this.#underWay.set(key, { command, reply });
    return reply;
  }

  /** The first view after a drop shows what became of the commands that were under way. */
  notice(view: RoomView): void {
    for (const resume of this.#awaitingView.splice(0)) resume(view);
  }

  async #insist(command: Command): Promise<Reply> {
    const reply = await this.#send(command);
    const isOutstanding = outstanding(command);
    if (reply.ok || !reply.unanswered || !isOutstanding) return reply;
    const view = await new Promise<RoomView>((resume) => this.#awaitingView.push(resume));
    if (!isOutstanding(view) && !this.#followsLostPlay(command, view)) return reply;
    const second = await this.#insist(command);
    // The first copy may have come late and got in ahead, so a refusal of the second proves nothing.
    return second.ok ? second : reply;
  }

  /** The solo game offers UNO only once the play before it has been made. */
  #followsLostPlay({ type }: Command, view: RoomView): boolean {
    const plays = [...this.#underWay.values()].filter(({ command }) => command.type === "play");
    return type === "call_uno" && plays.some(({ command }) => outstanding(command)?.(view));
  }
}
