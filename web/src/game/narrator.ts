import { isWild } from "../cards/card";
import { cardName, colorWord, type Message, message, reasonMessage } from "../i18n";
import type { Card, GameEvent, RoomView } from "../protocol.gen";
import { narrate, playerAt, sentence, worthTelling } from "./story";
import type { Line, Narrator, Scene } from "./style";

/** From here down, an opponent's count is worth saying aloud. */
const FEW_CARDS = 3;
const CAPTION_SENTENCES = 4;
const MISSED_SENTENCES_SPOKEN = 12;

/** "Red 1, Blue 5, Wild": choices, which take no "and". */
const choices = (cards: Card[]) =>
  cards.map(cardName).reduceRight((rest, first) => message("game.spoken.series", { first, rest }));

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

/** All that someone who cannot see the table needs for their next move. */
function prompt({ view, before }: Scene): Message[] {
  const { round, you } = view;
  if (!round || round.result || round.step === before?.round?.step) return [];
  const lines: Message[] = [];
  if (round.number !== before?.round?.number && round.hand.length > 0) {
    lines.push(message("game.spoken.hand", { cards: round.hand.map(cardName) }));
  }
  if (you !== null && view.seats[you]?.uno === "due") lines.push(message("game.spoken.callUno"));
  if (round.turn !== you) return [...lines, message("game.spoken.theirTurn", { who: playerAt(view, round.turn) })];
  if (round.drawn) return [...lines, message("game.spoken.playOrKeep")];
  const playable = round.moves.flatMap((move) => (move.type === "play" ? [move.card] : []));
  const top = { card: cardName(round.top), color: colorWord(round.color) };
  return [
    ...lines,
    message("game.spoken.yourTurn"),
    message(isWild(round.top) ? "game.spoken.wildOnTop" : "game.spoken.onTop", top),
    playable.length > 0 ? message("game.spoken.playable", { cards: choices(playable) }) : message("game.spoken.stuck"),
  ];
}

/** The viewer drew, and the turn passed on with nothing for them to decide. */
function drewInVain({ view: { round, you }, events }: Scene): boolean {
  const last = events.at(-1);
  return last?.type === "drew" && last.seat === you && last.reason === "turn" && last.count > 0 && round?.turn !== you;
}

/** News that must not be missed: anyone's timeout, and cards or a turn that the viewer did not choose to take or lose. */
function matters(events: readonly GameEvent[], { you }: RoomView): boolean {
  return events.some(
    (event) =>
      event.type === "timed_out" ||
      (event.type === "skipped" && event.seat === you) ||
      (event.type === "drew" && event.seat === you && event.reason !== "turn"),
  );
}

function opening(scene: Scene): Line {
  const { view, before, events } = scene;
  const inVain = drewInVain(scene) ? [message("game.noMatch")] : [];
  const text = [...narrate(events, view), ...inVain].slice(-CAPTION_SENTENCES);
  const told = worthTelling(events).flatMap((event) => [sentence(event, view, true), detail(event, view)]);
  const spoken = [...told.filter((line) => line !== null), ...inVain, ...prompt(scene)];
  // After a gap in the connection the old caption may no longer be true.
  if (text.length === 0) return view.round?.step === before?.round?.step ? { spoken } : { spoken, caption: null };
  return { spoken, caption: { text }, lasting: inVain.length > 0 || matters(events, view) ? text : [] };
}

/** The voice of a Wild8 table. */
export const tableNarrator: Narrator = {
  opening,

  missed(changes, view) {
    const told = changes
      .map(({ events }) => ({ text: narrate(events, view), matters: matters(events, view) }))
      .filter(({ text }) => text.length > 0);
    const latest = told.at(-1);
    if (!latest) return null;
    return {
      caption: { text: latest.text.slice(-CAPTION_SENTENCES) },
      lasting: told.flatMap((change) => (change.matters ? change.text : [])).slice(-CAPTION_SENTENCES - 1),
      spoken: [message("game.spoken.missed"), ...told.flatMap(({ text }) => text).slice(-MISSED_SENTENCES_SPOKEN)],
    };
  },

  remark(remark) {
    switch (remark.type) {
      case "refused":
      case "wait": {
        const text = [remark.type === "wait" ? message("game.wait") : reasonMessage(remark.reason)];
        return { caption: { text }, spoken: text };
      }
      case "asking_color":
        return { spoken: [message("game.spoken.pickColor")] };
      case "uno_called":
        return null;
    }
  },
};
