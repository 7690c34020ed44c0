import { cardName, type Message, message, reasonMessage } from "../i18n";
import type { GameEvent, RoomView } from "../protocol.gen";
import { movesHandOf } from "./hands";
import { asTheyWere, type Past, relievesBot } from "./past";
import { prompt } from "./prompt";
import { narrate, playerAt, sentence, worthTelling } from "./story";
import type { Line, Narrator, Remark, Scene } from "./style";
import { nearsLimit } from "./table";

/** From here down, an opponent's count is worth saying aloud. */
const FEW_CARDS = 3;
const CAPTION_SENTENCES = 4;
const MISSED_SENTENCES_SPOKEN = 12;

/** What others see at a glance when this happens. */
function detail(event: GameEvent, view: RoomView): Message | null {
  if (event.type === "drew" && event.cards?.length) {
    return message("game.spoken.got", { cards: event.cards.map(cardName) });
  }
  if (event.type === "played") {
    const count = view.seats[event.seat]?.cards ?? 0;
    const few = count > 0 && count <= FEW_CARDS;
    return few ? message("game.spoken.holds", { who: playerAt(view, event.seat), count }) : null;
  }
  if (event.type !== "uno_catchable" || view.you === null) return null;
  return message(event.seat === view.you ? "game.spoken.callUno" : "game.spoken.catchThem");
}

/** The viewer drew, and the turn passed on with nothing for them to decide. */
function drewInVain({ view: { round, you }, events }: Scene): boolean {
  const last = events.at(-1);
  return last?.type === "drew" && last.seat === you && last.reason === "turn" && last.count > 0 && round?.turn !== you;
}

/** A draw has left the viewer close to a knock-out. */
function warning({ view: { round, you }, events }: Scene): Message[] {
  const grew = events.some((event) => (event.type === "drew" && event.seat === you) || movesHandOf(you, event));
  if (!grew || !round?.hand_limit || round.result || !nearsLimit(round.hand.length, round)) return [];
  return [message("game.nearLimit", { count: round.hand.length, limit: round.hand_limit })];
}

/** With every person out the bots hurry, far faster than a voice can follow. */
const botsAreFinishing = ({ round, seats }: RoomView) =>
  !!round && !round.result && seats.every(({ kind, folded }) => kind !== "human" || folded);

/** News that must not be missed: a timeout, a knock-out, a seat's new player, and cards or a turn that the viewer did not choose. */
function matters(events: readonly GameEvent[], { you }: RoomView): boolean {
  return events.some(
    (event) =>
      event.type === "timed_out" ||
      event.type === "knocked_out" ||
      event.type === "took_seat" ||
      (event.type === "challenged" && (event.seat === you || event.against === you)) ||
      (movesHandOf(you, event) && !(event.type === "swapped" && event.seat === you)) ||
      (event.type === "skipped" && event.seat === you) ||
      (event.type === "drew" && event.seat === you && event.reason !== "turn" && event.reason !== "stack"),
  );
}

function opening(scene: Scene): Line {
  const { view, before } = scene;
  // The room announces its own settings, since they change with no cards out too.
  const events = scene.events.filter(({ type }) => type !== "table_changed");
  const inVain = drewInVain(scene) ? [message("game.noMatch")] : [];
  const text = [...narrate(events, view), ...inVain].slice(-CAPTION_SENTENCES);
  const warned = warning(scene);
  const told = worthTelling(events).flatMap((event) => [sentence(event, events, view, true), detail(event, view)]);
  const hurried = botsAreFinishing(view);
  const news = hurried && !matters(events, view) ? [] : told.filter((line) => line !== null);
  const spoken = [...news, ...inVain, ...warned, ...(hurried ? [] : prompt(scene))];
  // After a gap in the connection the old caption may no longer be true.
  if (text.length === 0) return view.round?.step === before?.round?.step ? { spoken } : { spoken, caption: null };
  return {
    spoken,
    caption: { text: [...text, ...warned] },
    lasting: inVain.length > 0 || matters(events, view) ? text : [],
  };
}

const notice = (said: Message): Line => ({ caption: { text: [said] }, spoken: [said] });

function remark(remark: Remark, view: RoomView): Line | null {
  switch (remark.type) {
    case "refused":
      return notice(reasonMessage(remark.reason, view));
    case "wait":
      return notice(message("game.wait"));
    case "beaten":
      return notice(message("game.beaten", { who: playerAt(view, remark.by) }));
    case "interrupted":
      return notice(message("game.interrupted", { who: playerAt(view, remark.by) }));
    case "asking_color":
      return { spoken: [message("game.spoken.pickColor")] };
    case "uno_called":
      return null;
  }
}

/** What a bot did with the viewer's hand, if they have just had it back from one. */
function botsWork(past: readonly Past[], { you }: RoomView): Message | null {
  const relieved = past.some(({ events, view }) =>
    events.some((event) => event.type === "took_seat" && event.seat === you && relievesBot(event, view)),
  );
  if (!relieved) return null;
  const events = past.flatMap(({ events, view }) => (view.you === null ? events : []));
  const played = events.filter((event) => event.type === "played" && event.seat === you).length;
  const drew = events.reduce((sum, event) => sum + (event.type === "drew" && event.seat === you ? event.count : 0), 0);
  return message("game.botTally", { played, drew });
}

/** The voice of a Wild8 table. */
export const tableNarrator: Narrator = {
  opening,
  remark,

  missed(changes, view) {
    const past = asTheyWere(changes, view);
    const tally = botsWork(past, view);
    const withTally = (line: Message) => (tally && line.id === "game.botPlayedForYou" ? [line, tally] : line);
    const told = past
      .map(({ events, view }) => ({ text: narrate(events, view).flatMap(withTally), matters: matters(events, view) }))
      .filter(({ text }) => text.length > 0);
    const latest = told.at(-1);
    if (!latest) return null;
    return {
      caption: { text: latest.text.slice(-CAPTION_SENTENCES) },
      lasting: told.flatMap((change) => (change.matters ? change.text : [])).slice(-CAPTION_SENTENCES - 1),
      // The recap covers the captions.
      notice: tally && view.round?.result ? { text: [message("game.botPlayedForYou"), tally] } : undefined,
      spoken: [message("game.spoken.missed"), ...told.flatMap(({ text }) => text).slice(-MISSED_SENTENCES_SPOKEN)],
    };
  },
};
