import { createStore } from "zustand/vanilla";
import type { Game } from "../../game/game";
import type { Message } from "../../i18n";
import { type Connection, type Ending, isEnding, type Reply } from "../../net/connection";
import { inviteLink } from "../../net/invite";
import { connectToRoom, type Source } from "../../net/source";
import { type Claim, type SeatWish, type WatchSource, watchRoom } from "../../net/watch";
import type { Command, RoomView } from "../../protocol.gen";
import { playerAnimal, playerName } from "../../settings";
import { type Chat, createChat } from "../chat/chat";
import { type Errand, rememberErrand } from "./errand";
import { type Admission, isTemporary, KNOCK_EVERY_MS, knock, type Obstacle } from "./knock";
import { onReturn, seatNews } from "./news";
import { forgetTable, loseTable, rememberTable } from "./tables";
import { whenSeen } from "./whenSeen";

/** Makes the game, which must be listening before the first frame comes. */
export type Sit = (source: Source) => Game;

export type Seated = { as: "player"; game: Game; connection: Connection & Source; chat: Chat; link: string };
export type Watcher = { as: "watcher"; game: Game; connection: WatchSource; link: string; author: string };

type VisitState = {
  /** Null until anything is known. A table stays here until the first frame of whatever follows it. */
  place: Seated | Watcher | Obstacle | "solo" | null;
  /** The visitor wants a seat, and does not only watch. */
  asking: boolean;
  /** Who was there when this visit took a new seat, until the deal. The visitor may be one of them, seated twice. */
  earlier: readonly string[];
  /** To be told on coming by a seat. */
  news: Message | null;
};

/** One page's stay at a room: outside, watching or seated, and the ways from each to the others. */
export class Visit {
  #store = createStore<VisitState>(() => ({ place: null, asking: false, earlier: [], news: null }));
  #code: string;
  #makeGame: Sit;
  #errand: Errand | undefined;
  #table: Seated | Watcher | undefined;
  /** Rises whenever whatever was under way stops mattering. */
  #attempt = 0;
  /** The seat that the visitor is giving up their second one for. */
  #leavingFor: Claim | undefined;

  getState = this.#store.getState;
  getInitialState = this.#store.getInitialState;
  subscribe = this.#store.subscribe;

  constructor(code: string, makeGame: Sit) {
    this.#code = code;
    this.#makeGame = makeGame;
  }

  /** Starts again from the door, on another errand. */
  start(errand: Errand): void {
    this.#store.setState({ place: null });
    void this.enter(errand);
  }

  /** Knocks, and goes on knocking for as long as that may help. */
  async enter(errand = this.#errand): Promise<void> {
    this.close();
    this.#errand = errand;
    const attempt = this.#attempt;
    const again = () => attempt === this.#attempt && void this.enter();
    const seen = whenSeen();
    const answer = await knock(this.#code, errand);
    if (attempt !== this.#attempt) return;
    if (answer === "unseen") return void seen.then(again);
    if (isTemporary(answer)) setTimeout(again, KNOCK_EVERY_MS);
    if (typeof answer === "string") return this.#store.setState({ place: answer });
    this.#code = answer.code;
    if (answer.to === "watch") this.#watch(answer);
    else this.#sit(answer);
  }

  /** Asks for any seat, or for one that the visitor says is theirs. A player gives up their present seat first. */
  async ask(claim?: Claim): Promise<void> {
    const table = this.#table;
    if (table?.as === "player") {
      this.#leavingFor = claim;
      const reply = await table.game.ask({ type: "leave" });
      if (!reply.ok && !reply.unanswered) this.#leavingFor = undefined;
    } else if (table) {
      this.#setErrand({ type: "seat", claim });
      await table.connection.ask(this.#wish(table.author));
    }
  }

  dismissEarlier = (): void => this.#store.setState({ earlier: [] });

  dismissNews = (): void => this.#store.setState({ news: null });

  close(): void {
    this.#attempt += 1;
    this.#table?.connection.close();
    this.#table?.game.close();
    this.#table = undefined;
    this.#leavingFor = undefined;
  }

  get #claim(): Claim | undefined {
    return this.#errand?.type === "seat" ? this.#errand.claim : undefined;
  }

  #wish(author: string): SeatWish {
    return { author, name: playerName.getState() ?? undefined, animal: playerAnimal.getState(), claim: this.#claim };
  }

  #setErrand(errand: Errand): void {
    this.#errand = errand;
    rememberErrand(this.#code, errand);
    if (errand.type === "seat") forgetTable(this.#code);
    this.#store.setState({ asking: errand.type === "seat" });
  }

  #watch(admission: Admission): void {
    const { code, session, errand } = admission;
    const { author } = session;
    this.#setErrand(errand);
    const connection = watchRoom(code, errand.type === "seat" ? this.#wish(author) : undefined);
    const { onMessage, onStatus, history } = connection;
    const send = (command: Command): Promise<Reply> => {
      // The watcher may be seated in the middle of typing their name.
      if (this.#table?.as === "player") return this.#table.game.send(command);
      if (command.type === "rename") return connection.ask({ ...this.#wish(author), name: command.name });
      if (command.type === "set_animal") return connection.ask({ ...this.#wish(author), animal: command.animal });
      return connection.send(command);
    };
    const game = this.#makeGame({ onMessage, onStatus, history, send });
    const link = inviteLink(code, session, location.origin);
    this.#follow({ as: "watcher", game, connection, link, author }, admission, () => ({ earlier: [], news: null }));
  }

  #sit(admission: Admission): void {
    const { code, session } = admission;
    const { place } = this.getState();
    const waited = typeof place === "string" ? place === "full" || place === "started" : place?.as === "watcher";
    const claim = this.#claim;
    const connection = connectToRoom(code);
    const game = this.#makeGame(connection);
    const link = inviteLink(code, session, location.origin);
    this.#errand = { type: "seat" };
    rememberErrand(code, this.#errand);
    this.#follow({ as: "player", game, connection, link, chat: createChat(connection, code) }, admission, (view) => {
      const back = !!claim && view.seats[view.you ?? -1]?.name === claim.name;
      const isNew = (admission.to === "joined" || waited) && !back && view.status !== "playing";
      const others = view.seats.flatMap(({ author }) => (author && author !== session.author ? author : []));
      return { earlier: isNew ? others : [], news: waited ? seatNews(view, back) : null };
    });
    connection.onMessage((frame) => {
      if (frame.type !== "state") return;
      rememberTable(frame.view);
      if (frame.view.status === "playing" && this.getState().earlier.length > 0) this.dismissEarlier();
    });
    onReturn(game, connection, (view) => this.#store.setState({ news: seatNews(view, true) }));
  }

  #follow(table: Seated | Watcher, admission: Admission, onArrival: (view: RoomView) => Partial<VisitState>): void {
    this.#table = table;
    let arrived = false;
    table.connection.onMessage((frame) => {
      if (frame.type !== "state" || this.getState().place === table) return;
      this.#store.setState({ ...(!arrived && onArrival(frame.view)), place: table });
      arrived = true;
    });
    table.connection.onStatus((status) => {
      if (isEnding(status)) return this.#end(status, admission);
      const { place } = this.getState();
      const showsTable = typeof place === "object" && place !== null;
      if (status === "no_socket") this.#store.setState({ place: status });
      else if (status === "reconnecting" && !showsTable) this.#store.setState({ place: "trouble" });
    });
  }

  #end(ending: Ending, admission: Admission): void {
    const claim = this.#leavingFor;
    this.close();
    if (ending === "seated") this.#sit(admission);
    else if (ending === "no_watching") void this.enter();
    else if (ending === "left" && claim) void this.enter({ type: "seat", claim });
    else this.#stayOut(ending);
  }

  #stayOut(obstacle: Obstacle): void {
    if (obstacle === "left") this.#setErrand({ type: "left" });
    if (obstacle === "removed") loseTable(this.#code);
    else forgetTable(this.#code);
    this.#store.setState({ place: obstacle });
  }
}
